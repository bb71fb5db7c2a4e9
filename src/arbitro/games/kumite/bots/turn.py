"""Ranking what to do next in one's turn: the plan as it stands, or something that improves it."""

from typing import Final

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.forecast import chance_to_beat
from arbitro.games.kumite.bots.hands import has_an_opener
from arbitro.games.kumite.bots.planner import Planner
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.presentation.odds import run_with_defaults
from arbitro.games.kumite.rules import offers
from arbitro.games.kumite.rules.basic_actions import cost_of, why_not_basic
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.effects import fire
from arbitro.games.kumite.rules.piles import is_first_copy
from arbitro.games.kumite.rules.playing import why_not_play
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.techniques import attack_pool, declare, defence_pool, succeed
from arbitro.games.kumite.rules.vocabulary import Attribute, Basic, CardType, Colour

_REDUNDANT: Final = 0.1
"""A plan with momentum is often just a dearer copy of one without."""


def rank_turn(bout: Bout, fighter: Fighter, style: Style, thorough: bool) -> Ranking:
    ranking, planner = Ranking(thorough), Planner(bout, fighter, style)
    planner.score(fighter.mp, fighter.ap, fighter.down, fighter.facing, ranking)
    if fighter.ap:
        if not bout.acted:
            _rank_openings(planner, ranking, planner.attacks)
        _rank_posture(planner, ranking)
        if bout.is_held(fighter):
            _rank_escapes(planner, ranking)
    for index in range(len(fighter.hand)):
        card = bout.library.cards[fighter.hand[index]]
        playable = card.type is CardType.NEUTRAL and why_not_play(bout, fighter, card) is None
        if playable and is_first_copy(fighter.hand, index):
            ranking.offer(card.play, _neutral_score(bout, fighter, card, style))
    return ranking


def _score(bout: Bout, seat: int, style: Style) -> float:
    fighter = bout.fighter(seat)
    planner = Planner(bout, fighter, style)
    return planner.score(fighter.mp, fighter.ap, fighter.down, fighter.facing, None)


def _after_paying(bout: Bout, basic: Basic) -> Bout:
    trial = bout.copy()
    trial.fighter(trial.active).ap -= cost_of(bout, basic)
    trial.acted = True
    return trial


def _rank_openings(planner: Planner, ranking: Ranking, can_attack: bool) -> None:
    """Momentum, Recover and On guard, which must each come first."""
    bout, fighter, style = planner.bout, planner.fighter, planner.style
    if not fighter.down and why_not_basic(bout, fighter, Basic.MOMENTUM) is None:
        ap = fighter.ap - bout.rules.momentum_cost
        then = Ranking(True) if ranking.thorough else None
        score = planner.score(fighter.mp + 1, ap, False, fighter.facing, then)
        for later, plan in then.plans if then else []:
            if len(plan) > 2:
                ranking.plans.append(
                    (later + style.momentum - _REDUNDANT, [offers.MOMENTUM, *plan])
                )
        ranking.offer(offers.MOMENTUM, score + style.momentum)
        can_attack = can_attack or planner.attacks
    hurt = fighter.stamina < fighter.profile.stamina
    if hurt and why_not_basic(bout, fighter, Basic.RECOVER) is None:
        trial = _after_paying(bout, Basic.RECOVER)
        trial.recovered = True
        # Recovering takes no damage back, so it is worth little when the bell is near.
        gain = style.recover if bout.round + 2 < bout.rules.rounds else 0.1
        ranking.offer(offers.RECOVER, gain + _score(trial, fighter.seat, style))
    if why_not_basic(bout, fighter, Basic.GUARD) is None and has_an_opener(bout, fighter):
        # With nobody in reach, the rival must come closer and be hit with an extra die.
        ap = fighter.ap - bout.rules.guard_cost
        gain = style.guard_ap * min(ap, 3) + (style.guard_in_reach if can_attack else style.guard)
        ranking.offer(offers.GUARD, max(ranking.scores) + gain)


def _rank_posture(planner: Planner, ranking: Ranking) -> None:
    bout, fighter = planner.bout, planner.fighter
    if why_not_basic(bout, fighter, Basic.RISE if fighter.down else Basic.DROP) is not None:
        return
    cards = bout.library.cards
    if not fighter.down and not any(cards[name].ground_only for name in fighter.hand):
        return
    facing, ap = facing_rival(bout, fighter), fighter.ap - bout.rules.posture_cost
    score = planner.score(fighter.mp, ap, not fighter.down, facing, None)
    if fighter.down:
        ranking.offer(offers.RISES[facing], score + (0.0 if planner.attacks else 0.05))
    elif planner.attacks:
        ranking.offer(offers.DROPS[facing], score - 0.1)


def _rank_escapes(planner: Planner, ranking: Ranking) -> None:
    bout, fighter, seat = planner.bout, planner.fighter, planner.fighter.seat
    may_escape = why_not_basic(bout, fighter, Basic.ESCAPE) is None
    if may_escape:
        ref, dex = (
            pool_of(bout, fighter, Attribute.REF),
            pool_of(bout, planner.rival, Attribute.DEX),
        )
        chance = chance_to_beat(ref.size(), Colour.YELLOW, dex.size())
        trial = _after_paying(bout, Basic.ESCAPE)
        held = _score(trial, seat, planner.style)
        trial.holder = NOBODY
        free = _score(trial, seat, planner.style) + worth.HOLD
        ranking.offer(offers.ESCAPE, held + chance * (free - held))
    if why_not_basic(bout, fighter, Basic.STRUGGLE) is None:
        trial = _after_paying(bout, Basic.STRUGGLE)
        gain = 0.0 if bout.second_turn else 0.15 * min(planner.rival.ap, 3)
        if may_escape and fighter.ap >= 4:
            gain += max(ranking.scores) - _score(trial, seat, planner.style) + 0.01
        ranking.offer(offers.STRUGGLE, gain + _score(trial, seat, planner.style))


def _neutral_score(bout: Bout, fighter: Fighter, card: Card, style: Style) -> float:
    """Play it on a copy, and plan again. A card that is played is replaced in the next round."""
    trial, seat = bout.copy(), fighter.seat
    user = trial.fighter(seat)
    trial.acted = True
    play = declare(trial, user, card)
    run_with_defaults(fire(trial, user, play, card.on_play))
    chance, failed = 1.0, 0.0
    if card.opposed:
        dex = attack_pool(trial, user, play, None).size()
        ref = defence_pool(trial, trial.rival(user), play, None).size()
        chance, failed = chance_to_beat(dex, play.colour, ref), _gain(bout, trial, seat, style)
    if not trial.over:
        run_with_defaults(succeed(trial, user, play))
    return failed + chance * (_gain(bout, trial, seat, style) - failed) - style.neutral_card


def _gain(before: Bout, after: Bout, seat: int, style: Style) -> float:
    if after.over:
        return 100.0
    lasting = _standing(after, seat) - _standing(before, seat)
    return lasting + 0.15 * after.fighter(seat).to_draw + _score(after, seat, style)


def _standing(bout: Bout, seat: int) -> float:
    """What lasts beyond this turn, for the seat and against his rival."""
    total = 0.0 if bout.holder == NOBODY else worth.HOLD if bout.holder == seat else -worth.HOLD
    for owner in range(2):
        fighter = bout.fighter(owner)
        own = 0.9 * fighter.stamina + worth.marks_worth(fighter.next_marks)
        own -= worth.BLINDNESS if fighter.blind_until > bout.round else 0.0
        total += own if owner == seat else -own + (worth.FALL if fighter.down else 0.0)
    return total
