"""When abilities may change the pitch.

An action that is being rolled relies on its players and the ball staying as they are. So an effect
that moves, fells or injures is carried out at once only while the match is `at_ease`. Otherwise it
is left `waiting`, and follows as soon as the action is over.
"""

from typing import Final, TypeVar

from arbitro.core.flow import Flow
from arbitro.games.takkure.rules.activation.runs import shortened
from arbitro.games.takkure.rules.injury.harm import check_fatigue, exhausted
from arbitro.games.takkure.rules.state import NO_FLOWS, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Phase, in_play

T = TypeVar("T")

MOST_WAITING: Final = 24
"""Effects that follow one action, those that they set off included. The rest are dropped."""


def at_ease(state: TakkureState, flow: Flow[T]) -> Flow[T]:
    state.at_ease = True
    result = yield from flow
    state.at_ease = False
    return result


def when_at_ease(state: TakkureState, change: Flow[None]) -> Flow[None]:
    """The change is a generator that has not begun, and checks for itself that it still applies."""
    if state.at_ease and in_play(state.phase):
        state.at_ease = False
        yield from change
        state.at_ease = True
        _keep_move_legal(state)
    elif in_play(state.phase) or state.phase is Phase.KICK:
        state.waiting = [*state.waiting, change]


def unsettled(state: TakkureState) -> bool:
    for player in state.players:
        if exhausted(player):
            return True
    return len(state.waiting) > 0


def aftermath(state: TakkureState) -> Flow[None]:
    """What was left waiting, and the injuries of a fourth fatigue token (T41)."""
    yield from check_fatigue(state)
    for _ in range(MOST_WAITING):
        if not state.waiting or not in_play(state.phase):
            break
        change, state.waiting = state.waiting[0], state.waiting[1:]
        yield from change
        yield from check_fatigue(state)
    state.waiting = NO_FLOWS
    _keep_move_legal(state)


def _keep_move_legal(state: TakkureState) -> None:
    """A declared move is lost if he is felled or displaced first, and cut short by a team-mate."""
    if state.active != NONE and state.phase is not Phase.SECOND_ACTION and in_play(state.phase):
        player = state.players[state.active]
        stands = player.standing() and player.at == state.declared[0]
        path = shortened(state, player, state.declared[1:]) if stands else []
        state.declared = [player.at, *path]
