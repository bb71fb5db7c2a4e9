"""What a seat may do to a match. Each refuses before it changes anything."""

import hashlib
import time
from functools import partial

from arbitro.core.action import Action
from arbitro.core.chance import SecureChance
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Roll
from arbitro.games import find_game
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.matches import clocks, requests, store
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.responses import ChatLine
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tokens import Access

# An older command that is resent is refused for its version, or is harmless.
_KEYS_KEPT = 16
# Each player's first two, which in both games come before anything is on the board.
CALL_OFF_DECISIONS = 4


def carry_out(
    match: LiveMatch, access: Access, seat: int, command: requests.Command, limits: Limits
) -> None:
    row = match.row
    # By the token's seats: at a shared screen, the seat that acts changes with the command itself.
    keyed = f"{access.seats[0]} {command.key}"
    key = command.key and hashlib.sha256(keyed.encode()).hexdigest()[:16]
    if key in row.keys:
        return
    if getattr(command, "version", row.version) != row.version:
        raise IllegalActionError("stale-action")
    _dispatch(match, seat, command, limits)
    if match.changed:
        clocks.mark_present(row, seat, time.time())
        if key:
            row.keys = [*row.keys, key][-_KEYS_KEPT:]


def _dispatch(match: LiveMatch, seat: int, command: requests.Command, limits: Limits) -> None:
    match command:
        case requests.Act():
            _act(match, seat, command)
        case requests.Standing():
            _stand(match, seat, command.answers)
        case requests.GiveDice():
            _give_dice(match, command.faces)
        case requests.Undo():
            _undo(match, seat, limits)
        case requests.AnswerUndo():
            _answer_undo(match, seat, command.accept)
        case requests.Concede() | requests.Claim() | requests.CallOff():
            _end(match, seat, command)
        case requests.Here():
            match.changed = match.status == "playing"
        case requests.Rematch():
            _rematch(match, seat, command)
        case requests.Say():
            _say(match, seat, command.text, limits)
        case requests.Rewind() if match.status == "outdated":
            match.rewind()
        case requests.Abandon() if match.status in ("outdated", "broken"):
            match.abandon()
        case _:
            match.playing()
            raise IllegalActionError("match-needs-no-repair")


def has_hardly_begun(row: MatchRow) -> bool:
    # The version is 1 at the start, and rises with each decision.
    return row.mode == "online" and row.version <= CALL_OFF_DECISIONS


def _end(match: LiveMatch, seat: int, command: requests.Command) -> None:
    match.playing()
    if isinstance(command, requests.Concede):
        match.concede(seat)
        return
    left = clocks.claimable_in(match.row, time.time())
    if left is None:
        raise IllegalActionError("match-not-online")
    if isinstance(command, requests.Claim):
        if left[1 - seat] > 0:
            raise IllegalActionError("rival-not-gone")
        match.concede(1 - seat, "claimed")
    elif left[1 - seat] > 0 and not has_hardly_begun(match.row):
        raise IllegalActionError("too-late-to-call-off", count=CALL_OFF_DECISIONS)
    else:
        match.abandon("called-off")


def _act(match: LiveMatch, seat: int, command: requests.Act) -> None:
    action, *then = map(Action.from_json, [command.action, *command.then])
    prompt = match.playing().prompt
    if prompt is None:
        raise IllegalActionError("dice-expected")
    # Before the rules see it: their refusal would tell of the other seat's hand.
    if prompt.seat != seat:
        raise IllegalActionError("not-your-turn")
    match.play(action, then)


def _stand(match: LiveMatch, seat: int, answers: list[str]) -> None:
    known = find_game(match.row.game).questions().names
    if unknown := set(answers) - set(known):
        raise IllegalActionError("unknown-standing-answer", name=min(unknown), choices=known)
    names = [name for name in known if name in answers]
    if names != match.row.instructions[seat].standing:
        match.set_standing_answers(seat, names)


def _give_dice(match: LiveMatch, faces: list[int] | None) -> None:
    roll = match.playing().request
    if not isinstance(roll, Roll):
        raise IllegalActionError("decision-expected")
    match.play(SecureChance().roll(roll) if faces is None else faces)


def _undo_request_refusal(row: MatchRow, seat: int, limits: Limits) -> IllegalActionError | None:
    if row.undo_declined == (seat, row.version):
        return IllegalActionError("undo-was-declined")
    if row.undo_requests[seat] >= limits.undo_requests:
        return IllegalActionError("too-many-undo-requests", limit=limits.undo_requests)
    return None


def check_aids(row: MatchRow) -> None:
    if not row.allows_aids:
        raise IllegalActionError("no-aids")


def may_undo(match: LiveMatch, seat: int, limits: Limits) -> bool:
    allowed = match.row.allows_aids and _undo_request_refusal(match.row, seat, limits) is None
    return allowed and match.can_undo(seat)


def _undo(match: LiveMatch, seat: int, limits: Limits) -> None:
    row = match.row
    check_aids(row)
    if row.mode != "online":
        match.undo(seat)
    elif not match.playing().can_undo(seat):
        raise IllegalActionError("nothing-to-undo")
    elif row.undo_offer != seat:
        if refusal := _undo_request_refusal(row, seat, limits):
            raise refusal
        row.undo_offer = seat
        row.undo_requests[seat] += 1
        match.changed = True


def _answer_undo(match: LiveMatch, seat: int, accept: bool) -> None:
    row, asker = match.row, match.row.undo_offer
    if asker is None or (accept and asker == seat):
        raise IllegalActionError("no-undo-asked")
    if accept:
        match.undo(asker)
        row.undo_requests[asker] = max(0, row.undo_requests[asker] - 1)
    else:
        row.undo_offer = None
        if asker != seat:
            row.undo_declined = (asker, row.version)
        match.changed = True


def _say(match: LiveMatch, seat: int, text: str, limits: Limits) -> None:
    row = match.row
    if row.chat >= limits.chat_lines:
        raise HttpError(409, "chat-is-full", limit=limits.chat_lines)
    line = ChatLine(seat=seat, text=text, at=time.time())
    match.also(partial(store.add_chat, match_id=row.id, number=row.chat, line=line))
    row.chat += 1


def starts_rematch(row: MatchRow, seat: int, command: requests.Command) -> bool:
    asked = isinstance(command, requests.Rematch) and command.accept
    agreed = row.mode != "online" or row.rematch_offer == 1 - seat
    return asked and agreed and row.status == "finished" and row.next_match is None


def _rematch(match: LiveMatch, seat: int, command: requests.Rematch) -> None:
    row, accept = match.row, command.accept
    if row.status != "finished":
        raise IllegalActionError("match-not-over")
    if row.next_match is not None:
        return
    if accept and not all(player.seated for player in row.players):
        raise IllegalActionError("rival-has-left")
    if starts_rematch(row, seat, command):
        again = _once_more(match)
        match.also(again.to_write())
        match.also(partial(store.copy_tokens, source=row.id, target=again.row.id))
        row.next_match, row.rematch_offer = again.row.id, None
    else:
        row.rematch_offer = seat if accept else None
        match.changed = True


def _once_more(match: LiveMatch) -> LiveMatch:
    same = {"game", "rules_version", "mode", "content", "pack", "players", "options"}
    kept = match.row.model_dump(
        include=same | {"position", "real_dice", "clock", "bank", "claim_after", "rated"}
    )
    now = time.time()
    again = LiveMatch(MatchRow(id=new_id(), created=now, updated=now, **kept), match.edition)
    again.start()
    return again
