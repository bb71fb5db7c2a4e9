"""Conditions and quantities. All are public, and distances are in whole inches, edge to edge."""

from typing import Final

from arbitro.core.abilities.words import Param, target, term, who
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.abilities.table import (
    A_TEST,
    DICE,
    TABLE,
    WORDS,
    an_order,
    any_test,
    is_test,
)
from arbitro.games.takkure.abilities.targets import Using
from arbitro.games.takkure.rules.dice.grades import CRITICAL
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, distance
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.state import Team
from arbitro.games.takkure.rules.teams.tokens import tokens_of
from arbitro.games.takkure.rules.vocabulary import NONE, Position

_FAR: Final = 99
_ATTRIBUTES: Final = ["control", "strength", "reflexes", "intelligence", "armour", "body"]


def _side() -> Param:
    return term("side", ["own", "rival"], "own")


def _team(use: Using, side: str) -> Team:
    return use.state.teams[use.seat if side == "own" else 1 - use.seat]


def _inches(gap: int) -> int:
    """Rounded up, so that "at most 6" means within 6 inches."""
    return max(0, (gap - CONTACT + INCH - 1) // INCH)


# Conditions


@WORDS.condition("carries", who())
def carries(use: Using, index: int) -> bool:
    return use.state.holder == index


@WORDS.condition("down", who())
def down(use: Using, index: int) -> bool:
    return use.state.players[index].down > 0


@WORDS.condition("has_bruises", who())
def has_bruises(use: Using, index: int) -> bool:
    return use.state.players[index].bruises > 0


@WORDS.condition("tired", who())
def tired(use: Using, index: int) -> bool:
    return use.state.players[index].active_fatigue() > 0


@WORDS.condition("own_half", who())
def own_half(use: Using, index: int) -> bool:
    return 2 * use.state.depth(use.state.players[index]) <= use.state.pitch.length


@WORDS.condition("rival_half", who())
def rival_half(use: Using, index: int) -> bool:
    return 2 * use.state.depth(use.state.players[index]) > use.state.pitch.length


@WORDS.condition("plays_as", who(), term("position", Position))
def plays_as(use: Using, index: int, position: str) -> bool:
    return use.state.players[index].profile.position == position


@WORDS.condition("has_order", who(), an_order(False))
def has_order(use: Using, index: int, order: str) -> bool:
    return use.state.players[index].order == order


@WORDS.condition("one_of", who(), target("among", whole=True))
def one_of(use: Using, index: int, among: list[int]) -> bool:
    return index in among


@WORDS.condition("attacking")
def attacking(use: Using) -> bool:
    return use.state.attacker == use.seat


@WORDS.condition("losing")
def losing(use: Using) -> bool:
    return _team(use, "own").score < _team(use, "rival").score


@WORDS.condition("winning")
def winning(use: Using) -> bool:
    return _team(use, "own").score > _team(use, "rival").score


@WORDS.condition("ball_loose")
def ball_loose(use: Using) -> bool:
    return use.state.holder == NONE


@WORDS.condition("just_kicked_off")
def just_kicked_off(use: Using) -> bool:
    return use.state.since_kick_off == 0


@WORDS.condition("test_is", any_test(False), needs=[A_TEST])
def test_is(use: Using, test: str) -> bool:
    return is_test(use.about, test)


@WORDS.condition("short_pass", needs=[A_TEST])
def short_pass(use: Using) -> bool:
    about: Occasion = use.about
    return 0 <= about.band <= 1


@WORDS.condition("long_pass", needs=[A_TEST])
def long_pass(use: Using) -> bool:
    about: Occasion = use.about
    return about.band > 1


# Quantities of a player


@WORDS.quantity("distance", target("from", default="you", whole=True), target("until", whole=True))
def distance_between(use: Using, some: list[int], others: list[int]) -> int:
    players, base = use.state.players, use.state.pitch.base
    gaps = [distance(players[a].at, players[b].at) - base for a in some for b in others if a != b]
    return _inches(min(gaps)) if gaps else _FAR


@WORDS.quantity("distance_to_ball", who())
def distance_to_ball(use: Using, index: int) -> int:
    state = use.state
    return _inches(distance(state.players[index].at, state.ball_at()) - ball_reach(state))


@WORDS.quantity("distance_to_line", who())
def distance_to_line(use: Using, index: int) -> int:
    state = use.state
    return _inches(state.pitch.scoring_depth() + CONTACT - state.depth(state.players[index]))


@WORDS.quantity("inches_run", who())
def inches_run(use: Using, index: int) -> int:
    return (use.state.players[index].run + CONTACT) // INCH


@WORDS.quantity("attribute", who(), term("attribute", _ATTRIBUTES))
def attribute(use: Using, index: int, name: str) -> int:
    return int(getattr(use.state.players[index].stats, name))


@WORDS.quantity("fatigue_tokens", who())
def fatigue_tokens(use: Using, index: int) -> int:
    return use.state.players[index].all_fatigue()


@WORDS.quantity("bruises", who())
def bruises(use: Using, index: int) -> int:
    return use.state.players[index].bruises


@WORDS.quantity("ground_tokens", who())
def ground_tokens(use: Using, index: int) -> int:
    return use.state.players[index].down


@WORDS.quantity("team_tokens", who())
def team_tokens(use: Using, index: int) -> int:
    return tokens_of(use.state, use.state.players[index])


@WORDS.quantity("times_activated", who())
def times_activated(use: Using, index: int) -> int:
    return use.state.players[index].activations


# Quantities of a team, the clock and the dice


@WORDS.quantity("score", _side())
def score(use: Using, side: str) -> int:
    return _team(use, side).score


@WORDS.quantity("cards_in_hand", _side())
def cards_in_hand(use: Using, side: str) -> int:
    return len(_team(use, side).hand)


@WORDS.quantity("cards_in_deck", _side())
def cards_in_deck(use: Using, side: str) -> int:
    return _team(use, side).deck_size()


@WORDS.quantity("cards_discarded", _side())
def cards_discarded(use: Using, side: str) -> int:
    return len(_team(use, side).discards)


@WORDS.quantity("cards_played", _side())
def cards_played(use: Using, side: str) -> int:
    return _team(use, side).played


@WORDS.quantity("half_number")
def half_number(use: Using) -> int:
    return use.state.half


@WORDS.quantity("time_level")
def time_level(use: Using) -> int:
    return use.state.level


@WORDS.quantity("activations_left")
def activations_left(use: Using) -> int:
    return use.state.tokens


@WORDS.quantity("activations_since_kick_off")
def activations_since_kick_off(use: Using) -> int:
    return use.state.since_kick_off


@WORDS.quantity("passes")
def passes(use: Using) -> int:
    return use.state.passes


@WORDS.quantity("die", needs=[DICE])
def die(use: Using) -> int:
    """The one that counts: the best success, or else the lowest."""
    test: PlayerTest = use.about
    return test.target() if test.rank == CRITICAL else test.rank or min(test.faces)


@WORDS.quantity("table_roll", needs=[TABLE])
def table_roll(use: Using) -> int:
    about: Occasion = use.about
    return about.faces[0]
