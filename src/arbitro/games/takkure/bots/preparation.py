"""The choices before play: line-ups, set plays, half-time and the kick-off."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.cards.individual import helps
from arbitro.games.takkure.rules.content import Card, Play, Profile
from arbitro.games.takkure.rules.pitch.geometry import INCH, span
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import POSITIONS, Injury, PromptKind, SecondKind

_BAD_INJURIES: Final = (
    Injury.BROKEN_RIB,
    Injury.DISLOCATED_SHOULDER,
    Injury.ANKLE_SPRAIN,
    Injury.BROKEN_VERTEBRA,
    Injury.BROKEN_SKULL,
    Injury.CARRIED_OFF,
)
# How much chance is added to each choice, in the units of its own rating.
_LINE_UP_VARIETY: Final = 6.0
_PLAYS_VARIETY: Final = 10.0
_KICK_VARIETY: Final = 5 * INCH
_KICK_DEPTH: Final = 0.7
"""What an inch of depth is worth, beside an inch of room from the receivers."""
_USUAL_MOVE: Final = 5.0


def _rating(profile: Profile) -> float:
    stats = profile.stats
    legs = (stats.move_attack + 2 * stats.move_defence) / INCH
    hands = stats.control + stats.control_try / 2
    contact = stats.strength + stats.reflexes / 2 + (stats.armour + stats.body) / 3
    return legs + hands + contact + len(profile.skills)


def line_up(state: TakkureState, seat: int, rng: Rng) -> Action:
    """The better player for each position, more often than not."""
    chosen: list[str] = []
    for position in POSITIONS:
        rivals = state.teams[seat].club.for_position(position)
        chosen.append(
            max([(_rating(one) + _LINE_UP_VARIETY * rng.random(), one.id) for one in rivals])[1]
        )
    return Action.of(actions.LineUp, profiles=chosen)


def _promise(play: Play) -> float:
    """Ground gained and bonuses count for a play, and every roll and partner against it."""
    worth = len(play.script) - len(play.steps) - float(play.partners)
    if play.entry.settled:
        return -2.0 * _PLAYS_VARIETY
    for step in play.steps:
        if step.do is SecondKind.MOVE:
            worth += 0.5 * (step.distance / INCH if step.distance else _USUAL_MOVE)
        else:
            worth += 2.0 if step.do is SecondKind.TRY else 0.5 * step.bonus - 1.0
    return worth


def _plays(state: TakkureState, seat: int, rng: Rng) -> list[str]:
    """A varied choice, since a rival who knew it could defend against it."""
    names = state.teams[seat].club.plays
    rated = [
        (-_promise(state.rules.plays[name]) - _PLAYS_VARIETY * rng.random(), name) for name in names
    ]
    return sorted([name for _, name in sorted(rated)[: v.PLAYS_CHOSEN]])


def _idle(state: TakkureState, seat: int, card: Card) -> bool:
    """What a card needs in order to be played may well come about in the next half."""
    if card.entry.settled or card.entry.requirement is not None:
        return card.entry.settled
    return not any(helps(state, player, card) for player in state.squad(seat))


def _half_time(state: TakkureState, seat: int, rng: Rng) -> Action:
    """Cards that would help nobody are changed for new ones, while there are any."""
    team = state.teams[seat]
    idle = [name for name in team.hand if _idle(state, seat, state.rules.cards[name])]
    spare = max(0, len(team.deck()) + len(team.hand) - v.HAND_SIZE)
    return Action.of(
        actions.HalfTime, plays=_plays(state, seat, rng), discards=idle[:spare], inactive=[]
    )


def _kick_to(state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
    """Deep, and away from the receivers."""
    receivers = state.side(1 - state.kicker)
    best, most = prompt.default(), -1e9
    for option in prompt.options():
        at = (option["at"][0], option["at"][1])
        room = min([span(at, player.at) for player in receivers])
        worth = (
            room
            + _KICK_DEPTH * state.pitch.depth(state.kicker, at[0])
            + _KICK_VARIETY * rng.random()
        )
        if worth > most:
            best, most = option, worth
    return best


def routine(state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
    """Any prompt that needs no look ahead. The rules list the sensible answer first."""
    kind, seat = prompt.kind, prompt.seat
    if kind == PromptKind.LINE_UP:
        return line_up(state, seat, rng)
    if kind == PromptKind.PLAYS:
        return Action.of(actions.Plays, plays=_plays(state, seat, rng))
    if kind == PromptKind.HALF_TIME:
        return _half_time(state, seat, rng)
    if kind == PromptKind.TEMPLATE or kind == PromptKind.PLACE_BALL:
        return _kick_to(state, prompt, rng)
    if kind == PromptKind.SET_UP or kind == PromptKind.SET_UP_KICKERS:
        return rng.choice(prompt.options()[:2])
    if kind == PromptKind.REROLL_INJURY and prompt.params()["injury"] in _BAD_INJURIES:
        return Action.of(actions.Reroll)
    return prompt.default()
