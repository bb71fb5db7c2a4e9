"""What an action would do. It uses the seat's view alone."""

from collections.abc import Callable
from fractions import Fraction

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.running import fire
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.events import Log
from arbitro.core.flow import Flow
from arbitro.core.odds import grouped, then
from arbitro.core.view import View
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.presentation import odds
from arbitro.games.kumite.presentation.controls import bout_of, card_played, costs, refusal
from arbitro.games.kumite.presentation.odds import Procedure, Reckoning, Worlds
from arbitro.games.kumite.presentation.types import (
    Against,
    KumiteChance,
    KumiteOdds,
    KumitePool,
    KumitePreview,
)
from arbitro.games.kumite.rules import actions, techniques
from arbitro.games.kumite.rules.basic_actions import cost_of
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE, Card
from arbitro.games.kumite.rules.dice import from_abilities
from arbitro.games.kumite.rules.events import KumiteModifier
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.rolls import about_roll, roll_due
from arbitro.games.kumite.rules.state import Bout, Play
from arbitro.games.kumite.rules.turns import announce_basic
from arbitro.games.kumite.rules.vocabulary import Attribute, Basic, Colour, Purpose


def preview(view: View, action: Action) -> KumitePreview:
    why = refusal(view.own_prompt(), action)
    if why is not None:
        return {"refusal": why, "ap": 0, "mp": 0, "odds": []}
    bout = bout_of(view)
    ap, mp = costs(bout, bout.fighter(view.seat), action)
    try:
        found = _odds(bout, view.seat, action)
    except odds.TooManyWaysError:
        found = []
    return {"refusal": None, "ap": ap, "mp": mp, "odds": found}


def _odds(bout: Bout, seat: int, action: Action) -> list[KumiteOdds]:
    if action.is_a(actions.Escape):
        return [_opposed(bout, Purpose.ESCAPE, _begin_escape)]
    card = card_played(bout, action)
    if action.is_a(actions.NoDefence) or action.is_a(actions.Defend):
        return _attack(bout, "card" if card else "none", lambda trial: _defend(trial, card))
    if card is None:
        return []

    def put_down(trial: Bout) -> Flow[bool]:
        return techniques.put_down(trial, trial.fighter(seat), card)

    def unanswered(trial: Bout) -> Flow[bool]:
        return (yield from put_down(trial)) and (yield from _defend(trial, None))

    def answered(trial: Bout) -> Flow[bool]:
        return (yield from put_down(trial)) and (yield from _defend_somehow(trial))

    if not card.is_attack:
        return [_opposed(bout, Purpose.OPPOSED, put_down)] if card.opposed else []
    found = _attack(bout, "none", unanswered)
    return found + _attack(bout, "any-card", answered) if bout.fighter(1 - seat).hand else found


def _begin_escape(bout: Bout) -> Flow[bool]:
    fighter = bout.fighter(bout.active)
    fighter.ap -= cost_of(bout, Basic.ESCAPE)
    return not (yield from announce_basic(bout, fighter, Basic.ESCAPE))


def _defend(bout: Bout, card: Card | None) -> Flow[bool]:
    yield from techniques.defend(bout, bout.fighter(1 - bout.active), card)
    return True


def _defend_somehow(bout: Bout) -> Flow[bool]:
    seat = 1 - bout.active
    if modified(bout, table.FORBID, seat, UNKNOWN_DEFENCE.about):
        return (yield from _defend(bout, None))
    bout.defence = Play(UNKNOWN_DEFENCE, Colour.YELLOW)
    yield from fire(bout, table.DEFENDS, seat, UNKNOWN_DEFENCE.about)
    return True


def chance(fraction: Fraction) -> KumiteChance:
    return {"fraction": str(fraction), "value": float(fraction)}


def _likeliest(worlds: Worlds) -> Bout:
    return max(worlds, key=worlds.__getitem__)[0].bout


def _pool(
    reckoning: Reckoning, bout: Bout, seat: int, attribute: Attribute, purpose: Purpose
) -> KumitePool:
    about = about_roll(bout, seat, attribute, purpose)
    ready = reckoning.after(bout, lambda trial: fire(trial, table.WILL_ROLL, seat, about))
    bout = _likeliest(ready).copy()
    # Pools list their modifiers only for a bout that keeps a log.
    bout.log = Log([], None, {})
    request, play = roll_due(bout, seat, attribute, purpose), bout.play_of(seat)
    if play is not None and request.card and request.colour is not play.colour:
        parts: list[Json] = []
        change = Occasion(table.recolouring(play.colour, request.colour))
        total(bout, table.RECOLOUR, seat, change, parts)
        reckoning.abilities |= {part["params"]["ability"]: None for part in parts}
    return {
        "seat": seat,
        "attribute": attribute,
        "base": request.pool.base,
        "modifiers": request.pool.modifiers or [],
        "size": request.count,
        "colour": request.colour,
    }


def _opposed(before: Bout, purpose: Purpose, begin: Procedure) -> KumiteOdds:
    reckoning, seat, never = Reckoning(before), before.active, chance(Fraction(0))
    worlds = reckoning.after(before, begin)
    leads = then(worlds, lambda each: reckoning.leads(each[0], purpose) if each[1] else {})
    pools, bout = (Attribute.DEX, Attribute.REF), _likeliest(worlds)
    own, rivals = reversed(pools) if purpose is Purpose.ESCAPE else pools
    return {
        "against": "opposed",
        "attack": _pool(reckoning, bout, seat, own, purpose),
        "defence": _pool(reckoning, bout, 1 - seat, rivals, purpose),
        "resistance": None,
        "impact_bonus": 0,
        "impact_modifiers": [],
        "abilities": list(reckoning.abilities),
        "hit": chance(grouped(leads, lambda each: each[1] > 0).get(True, Fraction(0))),
        "damage": [],
        "mean_damage": 0.0,
        "knockout": never,
        "ring_out": never,
        "knockdown": never,
    }


def _attack(before: Bout, against: Against, begin: Procedure) -> list[KumiteOdds]:
    reckoning, seat = Reckoning(before), before.active
    worlds = reckoning.after(before, begin)
    outcomes, bout = reckoning.outcomes(worlds), _likeliest(worlds)
    damage = grouped(outcomes, lambda outcome: outcome.damage)

    def chance_of(test: Callable[[odds.Outcome], bool]) -> KumiteChance:
        return chance(grouped(outcomes, test).get(True, Fraction(0)))

    assert bout.attack is not None
    card, modifiers = bout.attack.card, list[KumiteModifier]()
    bonus = card.impact + from_abilities(bout, table.IMPACT, seat, card.about, modifiers)
    unresisted: list[Json] = []
    resists = not total(bout, table.NO_RESISTANCE, 1 - seat, None, unresisted)
    reckoning.abilities |= {part["params"]["ability"]: None for part in unresisted}
    resistance = _pool(reckoning, bout, 1 - seat, Attribute.RES, Purpose.DAMAGE)
    return [
        {
            "against": against,
            "attack": _pool(reckoning, bout, seat, Attribute.DEX, Purpose.ATTACK),
            "defence": _pool(reckoning, bout, 1 - seat, Attribute.REF, Purpose.ATTACK),
            "resistance": resistance if resists else None,
            "impact_bonus": bonus,
            "impact_modifiers": modifiers,
            "abilities": list(reckoning.abilities),
            "hit": chance_of(lambda outcome: outcome.hit),
            "damage": [chance(damage.get(n, Fraction(0))) for n in range(max(damage) + 1)],
            "mean_damage": float(sum(n * share for n, share in damage.items())),
            "knockout": chance_of(lambda outcome: outcome.knockout),
            "ring_out": chance_of(lambda outcome: outcome.ring_out),
            "knockdown": chance_of(lambda outcome: outcome.down),
        }
    ]
