"""What a seat is shown of its plans and standing answers. None of it reaches the rival."""

import time

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.plans import Planner
from arbitro.core.questions import NO_CARD_FITS
from arbitro.core.view import View
from arbitro.games import find_game
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.requests import Proposal
from arbitro.server.matches.responses import Ahead, PromptInfo

# With fewer seconds left on his clock, no wait may use them up.
_TIME_TO_SPARE = 20
NOTHING: Json = {"standing": [], "skipped": [], "wait_to_pass": False}


def shown_to(match: LiveMatch, seat: int) -> Json:
    if seat == NOBODY:
        return NOTHING
    own = match.row.instructions[seat]
    waits = NO_CARD_FITS in own.standing and match.row.to_act == seat and _may_wait(match)
    return {"standing": own.standing, "skipped": own.notes, "wait_to_pass": waits}


def _may_wait(match: LiveMatch) -> bool:
    """It depends on public facts alone. At a shared screen no wait could hide a pass."""
    row, prompt = match.row, None if match.driver is None else match.driver.prompt
    just_undone = row.undos > 0 and row.undone_to == row.events
    hurried = row.deadline is not None and row.deadline - time.time() < _TIME_TO_SPARE
    if prompt is None or row.mode != "online" or just_undone or hurried:
        return False
    return match.assistant.questions.only_cards(prompt)


def offered_again(match: LiveMatch) -> Action | None:
    prompt = match.playing().prompt
    return None if prompt is None else match.assistant.offered_again(prompt)


def ahead(planner: Planner, view: View, after: list[Json]) -> Ahead | None:
    then = planner.ahead(view, list(map(Action.from_json, after)))
    if then is None:
        return None
    rule = then.own_prompt().rule
    return Ahead(
        board=then.board,
        hand=then.hand,
        prompt=PromptInfo(seat=then.seat, kind=then.prompt, rule=rule, params=then.params),
        controls=find_game(view.setup.game.id).controls(then),
        options=[action.to_json() for action in then.actions],
    )


def preview(planner: Planner, view: View, proposal: Proposal) -> Json:
    then = planner.ahead(view, list(map(Action.from_json, proposal.after)))
    if then is None:
        raise IllegalActionError("nothing-can-follow")
    return find_game(view.setup.game.id).preview(then, Action.from_json(proposal.action))
