"""What an action would do. It uses the seat's view alone."""

from collections.abc import Callable
from fractions import Fraction

from arbitro.core.action import Action
from arbitro.core.events import Log
from arbitro.core.odds import grouped
from arbitro.core.view import View
from arbitro.games.kumite.presentation import odds
from arbitro.games.kumite.presentation.controls import bout_of, card_played, costs, refusal
from arbitro.games.kumite.presentation.types import (
    Against,
    KumiteChance,
    KumiteOdds,
    KumitePool,
    KumitePreview,
)
from arbitro.games.kumite.rules import actions, techniques
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE
from arbitro.games.kumite.rules.dice import Pool, pool_of
from arbitro.games.kumite.rules.effects import fire
from arbitro.games.kumite.rules.state import Bout, Play
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour


def preview(view: View, action: Action) -> KumitePreview:
    why = refusal(view.own_prompt(), action)
    if why is not None:
        return {"refusal": why, "ap": 0, "mp": 0, "odds": []}
    bout = bout_of(view)
    ap, mp = costs(bout, bout.fighter(view.seat), action)
    return {"refusal": None, "ap": ap, "mp": mp, "odds": _odds(bout, view.seat, action)}


def _odds(before: Bout, seat: int, action: Action) -> list[KumiteOdds]:
    bout = odds.trial_copy(before)
    # Pools list their modifiers only for a bout that keeps a log.
    bout.log = Log([], None, {})
    if action.is_a(actions.Escape):
        own = pool_of(bout, bout.fighter(seat), Attribute.REF)
        rivals = pool_of(bout, bout.fighter(1 - seat), Attribute.DEX)
        return [_opposed(_pool(seat, own), _pool(1 - seat, rivals))]
    if action.is_a(actions.NoDefence):
        return [_attack(before, bout, "none", None)]
    card = card_played(bout, action)
    if card is None:
        return []
    play = techniques.declare(bout, bout.fighter(seat), card)
    odds.run_with_defaults(fire(bout, bout.fighter(seat), play, card.on_play))
    if card.is_defence:
        return [_attack(before, bout, "card", play)]
    if not card.is_attack:
        return [_opposed(*_pools(bout, play, None))] if card.opposed else []
    answers = [_attack(before, bout, "none", None)]
    if bout.fighter(1 - seat).hand:
        answers.append(_attack(before, bout, "any-card", Play(UNKNOWN_DEFENCE, Colour.YELLOW)))
    return answers


def chance(fraction: Fraction) -> KumiteChance:
    return {"fraction": str(fraction), "value": float(fraction)}


def _pool(seat: int, pool: Pool, colour: Colour = Colour.YELLOW) -> KumitePool:
    return {
        "seat": seat,
        "attribute": pool.attribute,
        "base": pool.base,
        "modifiers": pool.modifiers or [],
        "size": pool.size(),
        "colour": colour,
    }


def _pools(bout: Bout, attack: Play, defence: Play | None) -> tuple[KumitePool, KumitePool]:
    seat = bout.active
    dex = techniques.attack_pool(bout, bout.fighter(seat), attack, defence)
    ref = techniques.defence_pool(bout, bout.fighter(1 - seat), attack, defence)
    return (
        _pool(seat, dex, attack.colour),
        _pool(1 - seat, ref, techniques.colour_or_plain(defence)),
    )


def _opposed(own: KumitePool, rivals: KumitePool) -> KumiteOdds:
    dealt = odds.impacts(own["size"], own["colour"], rivals["size"])
    never = chance(Fraction(0))
    return {
        "against": "opposed",
        "attack": own,
        "defence": rivals,
        "resistance": None,
        "impact_bonus": 0,
        "hit": chance(odds.success_chance(dealt)),
        "damage": [],
        "mean_damage": 0.0,
        "knockout": never,
        "ring_out": never,
        "knockdown": never,
    }


def _attack(before: Bout, bout: Bout, against: Against, defence: Play | None) -> KumiteOdds:
    attack, defender = bout.attack, bout.fighter(1 - bout.active)
    assert attack is not None
    outcomes = odds.outcomes(before, bout, attack, defence)
    damage = grouped(outcomes, lambda outcome: outcome.damage)

    def chance_of(test: Callable[[odds.Outcome], bool]) -> KumiteChance:
        return chance(grouped(outcomes, test).get(True, Fraction(0)))

    dex, ref = _pools(bout, attack, defence)
    res = techniques.resistance_pool(bout, defender, attack)
    return {
        "against": against,
        "attack": dex,
        "defence": ref,
        "resistance": _pool(defender.seat, res),
        "impact_bonus": techniques.impact_bonus(attack, defence),
        "hit": chance_of(lambda outcome: outcome.hit),
        "damage": [chance(damage.get(n, Fraction(0))) for n in range(max(damage) + 1)],
        "mean_damage": float(sum(n * share for n, share in damage.items())),
        "knockout": chance_of(lambda outcome: outcome.knockout),
        "ring_out": chance_of(lambda outcome: outcome.ring_out),
        "knockdown": chance_of(lambda outcome: outcome.down),
    }
