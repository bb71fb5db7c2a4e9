"""Whether to answer an attack with a card, and with which."""

from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.offers import NO_DEFENCE
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, colour_of, why_not_defend
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.techniques import (
    attack_pool,
    colour_or_plain,
    defence_pool,
    impact_bonus,
    resistance_pool,
)


def rank_defences(bout: Bout, fighter: Fighter, style: Style) -> Ranking:
    ranking = Ranking()
    ranking.offer(NO_DEFENCE, _defence_score(bout, fighter, None, style))
    for name in fighter.hand:
        card = bout.library.cards[name]
        if why_not_defend(bout, fighter, card) is None:
            colour = colour_of(bout, fighter, card)
            assert colour is not None
            play = worth.as_played(bout, fighter, card, colour)
            price = style.defence_ap * _price(bout, fighter, card.cost) + style.defence_card
            score = _defence_score(bout, fighter, play, style) - price
            ranking.offer(card.play, score + worth.effects_worth(bout, fighter, card.on_play))
    return ranking


def _defence_score(bout: Bout, fighter: Fighter, defence: Play | None, style: Style) -> float:
    attack, attacker = bout.attack, bout.rival(fighter)
    assert attack is not None
    outlook = forecast(
        attack_pool(bout, attacker, attack, defence).size(),
        attack.colour,
        defence_pool(bout, fighter, attack, defence).size(),
        colour_or_plain(defence),
        impact_bonus(attack, defence),
        resistance_pool(bout, fighter, attack).size(),
        bout.rules.saves_per_success,
    )
    if_hit = worth.success_worth(bout, attacker, attack.card)
    if_hit += worth.ON_FIRE if len(bout.hits) == OPPORTUNITIES - 1 else 0.0
    loss = worth.damage_worth(outlook, fighter) + outlook.hit * if_hit
    dx, dy = fighter.x - attacker.x, fighter.y - attacker.y
    left = worth.room_behind(bout.rules.mat_size, fighter.x, fighter.y, dx, dy)
    left -= worth.amount_of(bout, attacker, attack.card, vocabulary.PUSH)
    out = outlook.hit if left < 0 else outlook.chance_of(1) * worth.injury_reaches(left)
    loss += out * worth.edge_worth(bout, fighter)
    if defence is None:
        return -loss
    if_missed = style.countering + worth.success_worth(bout, fighter, defence.card)
    return (1.0 - outlook.hit) * if_missed - loss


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
