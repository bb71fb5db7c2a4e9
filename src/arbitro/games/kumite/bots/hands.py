"""Which cards to keep: the opening exchange (K7), and the discards of each round (K9)."""

from arbitro.games.kumite.bots import effects
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.strikes import worth_of_attack
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.offers import KEEP, MULLIGAN
from arbitro.games.kumite.rules.playing import forbidden_by_mat, is_used_up, needs_hold
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import CardType


def rank_exchanges(bout: Bout, fighter: Fighter, style: Style) -> Ranking:
    """What he would discard in the first round is better exchanged, and replaced at once."""
    if not bout.rules.exchange_whole_hand:
        return rank_discards(bout, fighter, style, exchanging=True)
    ranking = Ranking()
    ranking.offer(KEEP if has_an_opener(bout, fighter) else MULLIGAN, 0.0)
    return ranking


def rank_discards(bout: Bout, fighter: Fighter, style: Style, exchanging: bool = False) -> Ranking:
    """A hand is refilled every round, so a card that will not be played only blocks a place."""
    ranking = Ranking()
    ranking.offer(KEEP, 0.0)
    hand = [bout.library.cards[name] for name in fighter.hand]
    defences = openers = neutrals = 0
    fells = False
    for card in hand:
        defences += int(card.is_defence)
        neutrals += int(card.type is CardType.NEUTRAL)
        if card.is_attack and card.fits(1) and _fit(bout, fighter, card, False) == 1.0:
            openers += 1
            fells = fells or effects.amount_done(bout, fighter, card, effects.KNOCK_DOWN) > 0
    for card in hand:
        use = _fit(bout, fighter, card, fells)
        if use and not card.is_attack and openers >= 2 and defences:
            # A hand that already works has room for a card that is there just in case.
            use = max(use, 0.4)
        if card.is_defence:
            use *= (1.0 if defences <= 2 else 0.3) - 0.02 * card.cost
        elif not card.is_attack:
            use *= 1.0 if neutrals <= 2 and openers else 0.34
        elif not card.fits(1) and not openers:
            use *= 0.33
        if use:
            use += _liking(bout, fighter, card, len(hand) - defences - neutrals, style)
        ranking.offer(card.exchange if exchanging else card.discard, style.keep - use)
    return ranking


def _liking(bout: Bout, fighter: Fighter, card: Card, attacks: int, style: Style) -> float:
    """How much better a card is than the one that would take its place."""
    if not card.is_attack:
        return style.keep_defence if card.is_defence else style.keep_neutral
    liking = style.keep_cheap * (2 - card.cost) + style.keep_few * (3 - attacks)
    liking += style.keep_opener if card.fits(1) else 0.0
    if style.keep_strong:
        liking += style.keep_strong * (worth_of_attack(bout, fighter, card, style) - 2.0)
    return liking


def use_of(bout: Bout, fighter: Fighter, card: Card, style: Style) -> float:
    """What a card is worth in his hand just now."""
    use = _fit(bout, fighter, card, False)
    if card.is_attack:
        return use * (0.3 + 0.3 * worth_of_attack(bout, fighter, card, style) / max(1, card.cost))
    gain = effects.play_worth(bout, fighter, card) + effects.success_worth(bout, fighter, card)
    return use * (0.5 + 0.2 * gain - 0.1 * card.cost)


def _fit(bout: Bout, fighter: Fighter, card: Card, fells: bool) -> float:
    """How likely it is that this round will allow the card."""
    if forbidden_by_mat(bout, card) or card.entry.settled or is_used_up(bout, fighter, card):
        return 0.0
    if card.ground_only and not fighter.down:
        return 0.5 if card.is_attack and (fells or not card.both_down) else 0.2
    if card.both_down and not bout.rival(fighter).down:
        return 0.7 if fells else 0.25
    if card.entry.window is None and not needs_hold(bout, fighter, card):
        return 0.7 if fells and card.needs_rival_down else 0.25
    return 1.0


def has_an_opener(bout: Bout, fighter: Fighter) -> bool:
    for name in fighter.hand:
        card = bout.library.cards[name]
        if card.is_attack and card.fits(1) and _fit(bout, fighter, card, False) == 1.0:
            return True
    return False
