"""Ranking what to do next in one's turn: the plan as it stands, or something that improves it."""

from typing import Final

from arbitro.core.abilities import running
from arbitro.core.abilities.prompts import use_action
from arbitro.core.basics import NOBODY
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.forecast import chance_to_beat
from arbitro.games.kumite.bots.hands import has_an_opener
from arbitro.games.kumite.bots.planner import Planner
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.trials import rolls_dice, run, standing
from arbitro.games.kumite.rules import offers
from arbitro.games.kumite.rules.basic_actions import cost_of, why_not_basic
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import heard
from arbitro.games.kumite.rules.piles import is_first_copy
from arbitro.games.kumite.rules.playing import may_play_now
from arbitro.games.kumite.rules.pushes import facing_rival
from arbitro.games.kumite.rules.rolls import attack_pool, defence_pool
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.techniques import put_down, succeed
from arbitro.games.kumite.rules.vocabulary import Attribute, Basic, CardType, Colour

_REDUNDANT: Final = 0.1
"""A plan with momentum is often just a dearer copy of one without."""
_IDLE: Final = 0.01
"""So that an ability which gains nothing is not used."""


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
        playable = card.type is CardType.NEUTRAL and may_play_now(bout, fighter, card)
        if playable and is_first_copy(fighter.hand, index) and not card.entry.settled:
            ranking.offer(card.play, _neutral_score(bout, fighter, card, style))
    if heard(bout, table.AT_WILL):
        for index, use in enumerate(running.offers(bout, table.AT_WILL, fighter.seat)):
            if not use.ability.entry.settled:
                ranking.offer(use_action(use), _at_will_score(bout, index, style))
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
        ap = fighter.ap - cost_of(bout, Basic.MOMENTUM)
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
        ap = fighter.ap - cost_of(bout, Basic.GUARD)
        gain = style.guard_ap * min(ap, 3) + (style.guard_in_reach if can_attack else style.guard)
        ranking.offer(offers.GUARD, max(ranking.scores) + gain)


def _rank_posture(planner: Planner, ranking: Ranking) -> None:
    bout, fighter = planner.bout, planner.fighter
    basic = Basic.RISE if fighter.down else Basic.DROP
    if why_not_basic(bout, fighter, basic) is not None:
        return
    cards = bout.library.cards
    if not fighter.down and not any(cards[name].ground_only for name in fighter.hand):
        return
    facing, ap = facing_rival(bout, fighter), fighter.ap - cost_of(bout, basic)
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
    seat = fighter.seat
    if not rolls_dice(card):
        return _neutral_trial(bout, seat, card, style, 1) - style.neutral_card
    both = _neutral_trial(bout, seat, card, style, 1) + _neutral_trial(bout, seat, card, style, 6)
    return both / 2 - style.neutral_card


def _neutral_trial(bout: Bout, seat: int, card: Card, style: Style, face: int) -> float:
    trial = bout.copy()
    user, trial.acted = trial.fighter(seat), True
    run(trial, put_down(trial, user, card), face, style)
    chance, failed, play = 1.0, 0.0, trial.attack
    if card.opposed and play is not None:
        dex = attack_pool(trial, user, play).size()
        ref = defence_pool(trial, trial.rival(user), play, None).size()
        chance = chance_to_beat(dex, play.colour, ref)
        failed = _gain(bout, trial.copy(), seat, style) + effects.failure_worth(trial, user, card)
    if not trial.over:
        run(trial, succeed(trial, user, card, 0), face, style)
    return failed + chance * (_gain(bout, trial, seat, style) - failed)


def _at_will_score(bout: Bout, index: int, style: Style) -> float:
    total, seat = 0.0, bout.active
    for face in (1, 6):
        trial = bout.copy()
        trial.acted = True
        run(trial, running.take(running.offers(trial, table.AT_WILL, seat)[index]), face, style)
        total += _gain(bout, trial, seat, style)
    return total / 2 - _IDLE


def _gain(before: Bout, after: Bout, seat: int, style: Style) -> float:
    if after.over:
        return 100.0 if after.winner == seat else -100.0
    after.ledger.end(table.ACTION)
    after.attack = None
    lasting = standing(after, seat) - standing(before, seat)
    cards = 0.15 * after.fighter(seat).to_draw + _cards_gain(before, after, seat)
    return lasting + cards + _score(after, seat, style)


def _cards_gain(before: Bout, after: Bout, seat: int) -> float:
    """Cards taken back, and what the rival has had to give up or show."""
    rival, was = after.fighter(1 - seat), before.fighter(1 - seat)
    taken = max(0, len(after.fighter(seat).shown) - len(before.fighter(seat).shown))
    lost = len(was.hand) - len(rival.hand) + rival.to_lose - rival.to_draw
    taken += len(after.fighter(seat).to_pick)
    lost += 2 * len(rival.to_pick)
    return 0.3 * taken + 0.3 * lost + (0.05 if rival.to_show else 0.0)
