"""The decisions outside one's own turn: defending, discarding and choosing a mat."""

from arbitro.core.action import Action
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.strikes import Prospect
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.effects import all_met
from arbitro.games.kumite.rules.offers import KEEP, NO_DEFENCE
from arbitro.games.kumite.rules.playing import colour_of, why_not_defend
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
            play = worth.as_played(bout, fighter, card, colour_of(bout, fighter, card))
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
    if_hit += worth.ON_FIRE if bout.hits == 3 else 0.0
    loss = worth.damage_worth(outlook, fighter) + outlook.hit * if_hit
    if not bout.is_held(fighter):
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


def rank_discards(bout: Bout, fighter: Fighter, style: Style) -> Ranking:
    """A hand is refilled every round, so a card that will not be played only blocks a place."""
    ranking = Ranking()
    ranking.offer(KEEP, 0.0)
    hand = [bout.library.cards[name] for name in fighter.hand]
    defences = openers = neutrals = 0
    fells = False
    for card in hand:
        defences += int(card.is_defence)
        neutrals += int(card.type == vocabulary.NEUTRAL)
        if card.is_attack and card.opportunities & 1 and _fit(bout, fighter, card, False) == 1.0:
            openers += 1
            fells = fells or worth.amount_of(bout, fighter, card, vocabulary.KNOCK_DOWN) > 0
    for card in hand:
        use = _fit(bout, fighter, card, fells)
        if use and not card.is_attack and openers >= 2 and defences:
            # A hand that already works has room for a card that is there just in case.
            use = max(use, 0.4)
        if card.is_defence:
            use *= (1.0 if defences <= 2 else 0.3) - 0.02 * card.cost
        elif not card.is_attack:
            use *= 1.0 if neutrals <= 2 and openers else 0.34
        elif not card.opportunities & 1 and not openers:
            use *= 0.33
        if use:
            use += _liking(bout, fighter, card, len(hand) - defences - neutrals, style)
        ranking.offer(card.discard, style.keep - use)
    return ranking


def _liking(bout: Bout, fighter: Fighter, card: Card, attacks: int, style: Style) -> float:
    """How much better a card is than the one that would take its place."""
    if not card.is_attack:
        return style.keep_defence if card.is_defence else style.keep_neutral
    liking = style.keep_cheap * (2 - card.cost) + style.keep_few * (3 - attacks)
    liking += style.keep_opener if card.opportunities & 1 else 0.0
    if style.keep_strong:
        prospect = Prospect(bout, fighter, card, vocabulary.YELLOW, False, style)
        liking += style.keep_strong * (prospect.worth - 2.0)
    return liking


def _fit(bout: Bout, fighter: Fighter, card: Card, fells: bool) -> float:
    """How likely it is that this round will allow the card."""
    if card.sand and not (bout.mat is not None and bout.mat.sand):
        return 0.0
    if card.ground_only and not fighter.down:
        return 0.5 if card.is_attack and (fells or not card.both_down) else 0.2
    if card.both_down and not bout.rival(fighter).down:
        return 0.7 if fells else 0.25
    if not all_met(bout, fighter, card.needs):
        return 0.7 if fells and vocabulary.RIVAL_DOWN in card.needs else 0.25
    return 1.0


def has_an_opener(bout: Bout, fighter: Fighter) -> bool:
    for name in fighter.hand:
        card = bout.library.cards[name]
        if card.is_attack and card.opportunities & 1 and _fit(bout, fighter, card, False) == 1.0:
            return True
    return False


def choose_mat(bout: Bout, fighter: Fighter, options: list[Action]) -> Action:
    """Whoever has the deck that pushes more wants a dangerous edge, and the other a safe one."""
    lead = _pushes(bout, fighter) - _pushes(bout, bout.rival(fighter))
    ranking, trial = Ranking(), bout.copy()
    for action in options:
        trial.mat = bout.library.mats[action.text("mat")]
        ranking.offer(action, lead * worth.edge_worth(trial, fighter))
    return ranking.best()


def _pushes(bout: Bout, fighter: Fighter) -> int:
    cards = [bout.library.cards[name] for name in fighter.deck_list]
    return sum([worth.amount_of(bout, fighter, card, vocabulary.PUSH) for card in cards])
