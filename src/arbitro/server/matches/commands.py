"""What a seat may do to a match. Each refuses before it changes anything."""

import hashlib
import time
from functools import partial

from arbitro.core.action import Action
from arbitro.core.chance import SecureChance
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Roll
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.matches import requests, store
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.responses import ChatLine
from arbitro.server.matches.row import MatchRow

# An older command that is resent is refused for its version, or is harmless.
_KEYS_KEPT = 16


def carry_out(match: LiveMatch, seat: int, command: requests.Command, limits: Limits) -> None:
    row = match.row
    key = command.key and hashlib.sha256(f"{seat} {command.key}".encode()).hexdigest()[:16]
    if key in row.keys:
        return
    if getattr(command, "version", row.version) != row.version:
        raise IllegalActionError("stale-action")
    _dispatch(match, seat, command, limits)
    if key and match.changed:
        row.keys = [*row.keys, key][-_KEYS_KEPT:]


def _dispatch(match: LiveMatch, seat: int, command: requests.Command, limits: Limits) -> None:
    match command:
        case requests.Act():
            _act(match, seat, Action.from_json(command.action))
        case requests.GiveDice():
            _give_dice(match, command.faces)
        case requests.Undo():
            _undo(match, seat)
        case requests.AnswerUndo():
            _answer_undo(match, seat, command.accept)
        case requests.Concede():
            match.play(lambda driver: driver.concede(seat))
        case requests.Rematch():
            _rematch(match, seat, command.accept)
        case requests.Say():
            _say(match, seat, command.text, limits)
        case requests.Rewind() if match.status == "outdated":
            match.rewind()
        case requests.Abandon() if match.status in ("outdated", "broken"):
            match.abandon()
        case _:
            match.playing()
            raise IllegalActionError("match-needs-no-repair")


def _act(match: LiveMatch, seat: int, action: Action) -> None:
    prompt = match.playing().prompt
    if prompt is None:
        raise IllegalActionError("dice-expected")
    # Before the rules see it: their refusal would tell of the other seat's hand.
    if prompt.seat != seat:
        raise IllegalActionError("not-your-turn")
    match.play(lambda driver: driver.apply(action))


def _give_dice(match: LiveMatch, faces: list[int] | None) -> None:
    roll = match.playing().request
    if not isinstance(roll, Roll):
        raise IllegalActionError("decision-expected")
    match.play(lambda driver: driver.apply(SecureChance().roll(roll) if faces is None else faces))


def _undo(match: LiveMatch, seat: int) -> None:
    if match.row.mode != "online":
        match.undo(seat)
    elif not match.playing().can_undo(seat):
        raise IllegalActionError("nothing-to-undo")
    else:
        match.row.undo_offer = seat
        match.changed = True


def _answer_undo(match: LiveMatch, seat: int, accept: bool) -> None:
    asker = match.row.undo_offer
    if asker is None or (accept and asker == seat):
        raise IllegalActionError("no-undo-asked")
    if accept:
        match.undo(asker)
    else:
        match.row.undo_offer = None
        match.changed = True


def _say(match: LiveMatch, seat: int, text: str, limits: Limits) -> None:
    row = match.row
    if row.chat >= limits.chat_lines:
        raise HttpError(409, "chat-is-full", limit=limits.chat_lines)
    line = ChatLine(seat=seat, text=text, at=time.time())
    match.also(partial(store.add_chat, match_id=row.id, number=row.chat, line=line))
    row.chat += 1


def _rematch(match: LiveMatch, seat: int, accept: bool) -> None:
    row = match.row
    if row.status != "finished":
        raise IllegalActionError("match-not-over")
    if row.next_match is not None:
        return
    if accept and not all(player.seated for player in row.players):
        raise IllegalActionError("rival-has-left")
    if accept and (row.mode != "online" or row.rematch_offer == 1 - seat):
        again = _once_more(match)
        match.also(again.to_write())
        match.also(partial(store.copy_tokens, source=row.id, target=again.row.id))
        row.next_match, row.rematch_offer = again.row.id, None
    else:
        row.rematch_offer = seat if accept else None
        match.changed = True


def _once_more(match: LiveMatch) -> LiveMatch:
    same = {"game", "rules_version", "mode", "content", "pack", "players", "options"}
    kept = match.row.model_dump(include=same | {"real_dice", "clock"})
    now = time.time()
    again = LiveMatch(MatchRow(id=new_id(), created=now, updated=now, **kept), match.edition)
    again.start()
    return again
