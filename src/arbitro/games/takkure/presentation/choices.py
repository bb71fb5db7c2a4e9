"""The odds of each answer to a short prompt: a kick, a catch, a boost, a reroll or a card."""

from contextlib import suppress
from fractions import Fraction

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.odds import grouped
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.declared import add_response
from arbitro.games.takkure.presentation.odds import chance, fitness, shown, succeeds
from arbitro.games.takkure.presentation.winners import competing, outright
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.responses import Respond
from arbitro.games.takkure.rules.content import test_among
from arbitro.games.takkure.rules.dice.branches import TooManyWaysError
from arbitro.games.takkure.rules.dice.chances import ranks, spec_of, success
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE, rank_of
from arbitro.games.takkure.rules.dice.rerolls import Boost, Reroll, rewards_critical
from arbitro.games.takkure.rules.dice.rolling import kept_dice
from arbitro.games.takkure.rules.dice.specs import packed
from arbitro.games.takkure.rules.dice.targets import prepare
from arbitro.games.takkure.rules.kickoff.kick import Catch, Kick, catch_test, catchers, kick_test
from arbitro.games.takkure.rules.state import Player, TakkureState


def choice(state: TakkureState, prompt: Prompt, action: Action) -> t.TakkureChoice:
    found: t.TakkureChoice = {"action": action.to_json(), "test": None}
    with suppress(TooManyWaysError):
        _add_odds(found, state, prompt, action)
    return found


def _add_odds(found: t.TakkureChoice, state: TakkureState, prompt: Prompt, action: Action) -> None:
    if isinstance(prompt, Kick):
        _add_kick(found, state, action.read(actions.Kick))
    elif isinstance(prompt, Catch):
        _add_catch(found, prompt, action.read(actions.Catch)["players"])
    elif isinstance(prompt, Boost):
        _add_boost(found, state, prompt, action.read(actions.Boost)["boost"])
    elif isinstance(prompt, Reroll) and not action.is_a(actions.Keep):
        _add_reroll(found, prompt, action)
    elif isinstance(prompt, Respond):
        add_response(found, prompt, action)


def _add_kick(found: t.TakkureChoice, state: TakkureState, kick: actions.Kick) -> None:
    test = kick_test(state, player_named(state, kick["player"]))
    test.boost = kick.get("boost", 0)
    found["test"] = shown(state, test)
    likely = fitness(state, test.player) * succeeds(state, test)
    found["figure"] = {"meaning": "kicks", "chance": chance(likely)}


def _add_catch(found: t.TakkureChoice, prompt: Catch, names: list[str]) -> None:
    """The kickers choose first, so they must expect every receiver who is near enough."""
    state, seat = prompt.state, prompt.seat
    own = [player_named(state, name) for name in names]
    rivals = catchers(state, 1 - seat) if seat == state.kicker else prompt.rivals
    if len(own) == 1:
        found["test"] = shown(state, catch_test(state, own[0]))
    if own:
        likely = chance(_catching(state, seat, [], own + rivals))
        found["figure"] = {"meaning": "catches_opposed" if rivals else "catches", "chance": likely}


def _catching(state: TakkureState, seat: int, fit: list[Player], rest: list[Player]) -> Fraction:
    """The chance that the seat catches the kick, once each of the rest has passed any TCO test."""
    if not rest:
        winners = competing(state, [catch_test(state, player) for player in fit])
        return sum(
            (winners.get(i, Fraction(0)) for i, one in enumerate(fit) if one.seat == seat),
            Fraction(0),
        )
    acts = fitness(state, rest[0])
    likely = acts * _catching(state, seat, [*fit, rest[0]], rest[1:])
    return likely if acts == 1 else likely + (1 - acts) * _catching(state, seat, fit, rest[1:])


def _add_boost(found: t.TakkureChoice, state: TakkureState, prompt: Boost, boost: int) -> None:
    test, tests = prompt.test, prompt.tests
    test.boost = boost
    found["test"] = shown(state, test)
    likely = outright([spec_of(state, one) for one in tests]).get(tests.index(test), Fraction(0))
    found["figure"] = {
        "meaning": "wins" if len(tests) > 1 else "succeeds",
        "chance": chance(likely),
    }


def _add_reroll(found: t.TakkureChoice, prompt: Reroll, action: Action) -> None:
    """T12 to T14, T38. A bought roll is the last: no skill rerolls it again."""
    state, test, to_beat = prompt.state, prompt.test, prompt.to_beat
    target, criticals = test.target(), state.rules.criticals
    if action.is_a(actions.Card):
        card = state.rules.cards[action.read(actions.Card)["card"]]
        if not any(node.word is table.FREE_REROLL for node in card.modifiers):
            return
        kept, needed = [], card.test
    else:
        ability = prompt.use_of(action).ability
        kept = kept_dice(state, test) if ability.effects[0].word.name == "reroll_die" else []
        needed = test_among(ability.costs)
    dice, floor = test.dice - len(kept), rank_of(kept, target, criticals)
    first, works = [], Fraction(1)
    if needed is not None:
        before = prepare(state, test.player, needed, test.at)
        first, works = [shown(state, before)], succeeds(state, before)
    spec = packed(target, dice, 0, criticals)
    after = grouped(ranks(spec), lambda rank: max(rank, floor))

    def reaching(lowest: int, highest: int) -> t.TakkureChance:
        return chance(works * sum(after.get(rank, 0) for rank in range(lowest, highest + 1)))

    found["test"] = {**shown(state, test), "dice": dice, "chance": chance(success(spec))}
    found["reroll"] = {
        "to_beat": to_beat,
        "wins": reaching(to_beat + 1, CRITICAL),
        "ties": reaching(max(to_beat, FAILURE + 1), to_beat),
        "first": first,
    }
    if criticals and rewards_critical(test.kind) and to_beat != CRITICAL:
        found["reroll"]["critical"] = reaching(CRITICAL, CRITICAL)
