"""The chance that a tackle or a steal lands, counting the dice that may oppose it."""

from contextlib import suppress
from fractions import Fraction

from arbitro.core.action import Action
from arbitro.games.takkure.presentation import choice_types as t
from arbitro.games.takkure.presentation.odds import (
    chance,
    fitness,
    must_play_out,
    shown,
    stopped_by,
    unopposed_wins,
)
from arbitro.games.takkure.presentation.winners import competing, split_winners
from arbitro.games.takkure.rules.activation.second_action import shared_dice, unopposed_rivals
from arbitro.games.takkure.rules.activation.second_choice import contest_of
from arbitro.games.takkure.rules.dice.branches import TooManyWaysError
from arbitro.games.takkure.rules.dice.chances import spec_of
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import FirstKind, Outcome


def challenge(
    state: TakkureState, defender: Player, answers: list[t.TakkureOdds], ordering: bool
) -> t.TakkureChallenge:
    """Of a defender who has his order, against the `answers` that are open to the attack.

    While his coach is still `ordering`, a broken vertebra may yet stop him (T43).
    """
    found: t.TakkureChallenge = {"player": defender.id, "order": defender.order, "test": None}
    with suppress(TooManyWaysError):
        _add_odds(found, state, defender, answers, ordering)
    return found


def _add_odds(
    found: t.TakkureChallenge,
    state: TakkureState,
    defender: Player,
    answers: list[t.TakkureOdds],
    ordering: bool,
) -> None:
    test = next((rival for rival in unopposed_rivals(state) if rival.player is defender), None)
    if test is None:
        return
    found["test"] = shown(state, test)
    if state.first is FirstKind.PLAY:
        return
    acts = fitness(state, defender) if ordering else 1
    opposing = [odds for odds in answers if any(r["player"] == defender.id for r in odds["rivals"])]
    if opposing:
        found["answer"] = min(opposing, key=_risk)["action"]
        lands = _wins(state, Action.from_json(found["answer"]), defender)
    else:
        lands = unopposed_wins(state)[defender.id]
    found["figure"] = {
        "meaning": "lands_opposed" if opposing else "lands",
        "chance": chance(acts * lands),
    }


def _risk(odds: t.TakkureOdds) -> Fraction:
    beaten = [
        one for one in odds["outcomes"] if one["outcome"] in (Outcome.TACKLED, Outcome.STOLEN)
    ]
    return sum((Fraction(one["chance"]["fraction"]) for one in beaten), Fraction(0))


def _wins(state: TakkureState, answer: Action, defender: Player) -> Fraction:
    player = state.players[state.active]
    if must_play_out(state, player, answer):
        return stopped_by(state, player, answer).get(defender.index, Fraction(0))
    alone = unopposed_wins(state)[defender.id]
    contest = contest_of(state, player, answer)
    if contest.out_of_range():
        return alone
    if contest.splits():
        dice = shared_dice(state, contest, answer)
        rolling = contest.rivals
        winners = split_winners(
            spec_of(state, contest.own), [spec_of(state, rival) for rival in rolling], dice
        )
    else:
        rolling = [contest.own, *contest.rivals]
        winners = competing(state, rolling)
    opposed = winners.get([test.player for test in rolling].index(defender), Fraction(0))
    acts = fitness(state, player)
    return acts * opposed + (1 - acts) * alone
