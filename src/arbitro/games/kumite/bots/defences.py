"""Whether to answer an attack with a card, and with which."""

from arbitro.games.kumite.bots import effects, worth
from arbitro.games.kumite.bots.effects import Sight
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import more_impacts
from arbitro.games.kumite.rules.offers import NO_DEFENCE
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, card_cost, colour_of, why_not_defend
from arbitro.games.kumite.rules.rolls import attack_pool, colour_now, defence_pool
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import Attribute


class _Threat:
    """The attack on the table, whatever answers it."""

    __slots__ = ("attack", "colour", "dex", "if_hit", "if_missed", "impact", "res", "room")

    def __init__(self, bout: Bout, fighter: Fighter) -> None:
        attack, attacker = bout.attack, bout.rival(fighter)
        assert attack is not None
        card = attack.card
        self.attack = attack
        self.dex = attack_pool(bout, attacker, attack)
        self.colour = colour_now(bout, attacker.seat, attack)
        self.impact: int = card.impact + more_impacts(bout, attacker.seat, card.about)
        self.res = pool_of(bout, fighter, Attribute.RES)
        self.if_hit: float = effects.success_worth(bout, attacker, card)
        self.if_hit += worth.ON_FIRE if len(bout.hits) == OPPORTUNITIES - 1 else 0.0
        self.if_missed: float = effects.failure_worth(bout, attacker, card)
        dx, dy = fighter.x - attacker.x, fighter.y - attacker.y
        self.room: int = worth.room_behind(bout.rules.mat_size, fighter.x, fighter.y, dx, dy)
        self.room -= effects.amount_done(bout, attacker, card, effects.PUSH)


def rank_defences(bout: Bout, fighter: Fighter, style: Style) -> Ranking:
    ranking, threat = Ranking(), _Threat(bout, fighter)
    ranking.offer(NO_DEFENCE, _defence_score(bout, fighter, threat, None, style))
    for name in fighter.hand:
        card = bout.library.cards[name]
        if why_not_defend(bout, fighter, card) is None and not card.entry.settled:
            colour = colour_of(bout, fighter, card)
            assert colour is not None
            cost = card_cost(bout, fighter, card)
            price = style.defence_ap * _price(bout, fighter, cost) + style.defence_card
            score = _defence_score(bout, fighter, threat, Play(card, colour), style) - price
            ranking.offer(card.play, score + effects.play_worth(bout, fighter, card))
    return ranking


def _defence_score(
    bout: Bout, fighter: Fighter, threat: _Threat, defence: Play | None, style: Style
) -> float:
    sight = Sight(bout, fighter, UNKNOWN_DEFENCE if defence is None else defence.card)
    outlook = forecast(
        threat.dex.size_with(sight.rival_dice),
        threat.colour,
        defence_pool(bout, fighter, threat.attack, defence).size_with(sight.dice),
        colour_now(bout, fighter.seat, defence),
        threat.impact + sight.rival_impact,
        threat.res.size_with(sight.resistance),
        bout.rules.saves_per_success,
    )
    loss = worth.damage_worth(outlook, fighter) + outlook.hit * threat.if_hit
    loss += (1.0 - outlook.hit) * threat.if_missed
    room = threat.room
    out = outlook.hit if room < 0 else outlook.wound * worth.injury_reaches(room)
    loss += out * worth.edge_worth(bout, fighter)
    if defence is None:
        return -loss
    if_missed = style.countering + effects.success_worth(bout, fighter, defence.card)
    if_hit = effects.failure_worth(bout, fighter, defence.card)
    return (1.0 - outlook.hit) * if_missed + outlook.hit * if_hit - loss


def _price(bout: Bout, fighter: Fighter, cost: int) -> float:
    """AP are dear only if his own turn is still to come, and his attacks could use them."""
    if not worth.turn_to_come(bout, fighter):
        return 0.05 * cost
    wanted = 0
    for name in fighter.hand:
        card = bout.library.cards[name]
        wanted += card.cost if card.is_attack else 0
    left = fighter.ap - cost
    return cost * (0.1 if left >= min(wanted, 4) else 0.5 if left else 0.8)
