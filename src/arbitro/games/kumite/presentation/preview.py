"""What an action would do, shaped as `KumitePreview`. It uses the seat's view alone."""

from collections.abc import Callable
from fractions import Fraction

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.events import Log
from arbitro.core.odds import grouped
from arbitro.core.view import View
from arbitro.games.kumite.presentation import odds
from arbitro.games.kumite.presentation.controls import bout_of, costs, refusal
from arbitro.games.kumite.rules import techniques
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.dice import Pool, pool_of
from arbitro.games.kumite.rules.effects import fire
from arbitro.games.kumite.rules.state import Bout, Play
from arbitro.games.kumite.rules.vocabulary import COLOURS, DEX, NO_TYPE, REF, YELLOW


def preview(view: View, action: Action) -> Json:
    why = refusal(view.own_prompt(), action)
    if why is not None:
        return {"refusal": why, "ap": 0, "mp": 0, "odds": []}
    bout = bout_of(view)
    price = costs(bout, bout.fighter(view.seat), action)
    return {"refusal": None, **price, "odds": _odds(bout, view.seat, action)}


def _odds(before: Bout, seat: int, action: Action) -> list[Json]:
    bout = odds.watched(before)
    # Pools list their modifiers only for a bout that keeps a log.
    bout.log = Log([], None, {})
    if action.kind == "escape":
        own = pool_of(bout, bout.fighter(seat), REF)
        rivals = pool_of(bout, bout.fighter(1 - seat), DEX)
        return [_opposed(_pool(seat, "ref", own), _pool(1 - seat, "dex", rivals))]
    if action.kind == "no-defence":
        return [_attack(before, bout, "none", None)]
    if action.kind not in ("play", "defend"):
        return []
    card = bout.library.cards[action["card"]]
    play = techniques.declare(bout, bout.fighter(seat), card)
    odds.settle(fire(bout, bout.fighter(seat), play, card.on_play))
    if card.is_defence:
        return [_attack(before, bout, "card", play)]
    if not card.is_attack:
        return [_opposed(*_pools(bout, play, None))] if card.opposed else []
    answers = [_attack(before, bout, "none", None)]
    if bout.fighter(1 - seat).hand:
        answers.append(_attack(before, bout, "any-card", Play(_PLAIN_DEFENCE, YELLOW)))
    return answers


def _plain_defence() -> Card:
    """Stands for an unknown defence card: whole REF, no effects, and no type for arts to favour."""
    lists: Json = {name: [] for name in ("opportunities", "keywords", "needs", "effects")}
    card = Card("", {"type": "block", "cost": 0, "impact": 0, "zone": "", **lists})
    card.type = NO_TYPE
    return card


_PLAIN_DEFENCE = _plain_defence()


def chance(fraction: Fraction) -> Json:
    return {"fraction": str(fraction), "value": float(fraction)}


def _pool(seat: int, attribute: str, pool: Pool, colour: int = YELLOW) -> Json:
    return {
        "seat": seat,
        "attribute": attribute,
        "base": pool.base,
        "modifiers": pool.modifiers,
        "size": pool.size(),
        "colour": COLOURS[colour],
    }


def _pools(bout: Bout, attack: Play, defence: Play | None) -> tuple[Json, Json]:
    seat = bout.active
    dex = techniques.attack_pool(bout, bout.fighter(seat), attack, defence)
    ref = techniques.defence_pool(bout, bout.fighter(1 - seat), attack, defence)
    return (
        _pool(seat, "dex", dex, attack.colour),
        _pool(1 - seat, "ref", ref, techniques.colour_or_plain(defence)),
    )


def _opposed(own: Json, rivals: Json) -> Json:
    dealt = odds.impacts(own["size"], COLOURS.index(own["colour"]), rivals["size"])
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


def _attack(before: Bout, bout: Bout, against: str, defence: Play | None) -> Json:
    attack, defender = bout.attack, bout.fighter(1 - bout.active)
    assert attack is not None
    outcomes = odds.outcomes(before, bout, attack, defence)
    damage = grouped(outcomes, lambda outcome: outcome.damage)

    def chance_of(test: Callable[[odds.Outcome], bool]) -> Json:
        return chance(grouped(outcomes, test).get(True, Fraction(0)))

    dex, ref = _pools(bout, attack, defence)
    res = techniques.resistance_pool(bout, defender, attack)
    return {
        "against": against,
        "attack": dex,
        "defence": ref,
        "resistance": _pool(defender.seat, "res", res),
        "impact_bonus": techniques.impact_bonus(attack, defence),
        "hit": chance_of(lambda outcome: outcome.hit),
        "damage": [chance(damage.get(n, Fraction(0))) for n in range(max(damage) + 1)],
        "mean_damage": float(sum(n * share for n, share in damage.items())),
        "knockout": chance_of(lambda outcome: outcome.knockout),
        "ring_out": chance_of(lambda outcome: outcome.ring_out),
        "knockdown": chance_of(lambda outcome: outcome.down),
    }
