"""What the evaluator knows of a fighter's cards: what each would do to this rival, never its id."""

from typing import Final

from arbitro.core.abilities.state import Ledger
from arbitro.games.kumite.bots import effects
from arbitro.games.kumite.bots.strikes import worth_of_attack
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.content import REACH, Card
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.moments import equip
from arbitro.games.kumite.rules.playing import forbidden_by_mat
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Phase

_ATTACK_TRAITS: Final = 14
_DEFENCE_TRAITS: Final = 6
_NEUTRAL_TRAITS: Final = 5
_TRAITS: Final = _ATTACK_TRAITS + _DEFENCE_TRAITS + _NEUTRAL_TRAITS
_PLAIN: Final = Style()
_SIDE: Final = 2 * REACH + 1


def tenths(value: float) -> int:
    return int(10.0 * value)


def colour_share(colour: Colour | None) -> int:
    """How good a card is from a square of its zone, in quarters."""
    if colour is None:
        return 0
    return 5 if colour is Colour.GREEN else 4 if colour is Colour.YELLOW else 3


class Rating:
    """`traits` add up over a hand or a deck. `worth` is an attack's, in tenths of damage."""

    __slots__ = ("card", "traits", "worth")

    def __init__(self, bout: Bout, user: Fighter, card: Card) -> None:
        self.card = card
        self.worth = 0
        attack, defence = [0] * _ATTACK_TRAITS, [0] * _DEFENCE_TRAITS
        neutral = [0] * _NEUTRAL_TRAITS
        if forbidden_by_mat(bout, card) or card.entry.settled:
            pass
        elif card.is_attack:
            self.worth = tenths(worth_of_attack(bout, user, card, _PLAIN))
            attack = _attack_traits(bout, user, card, self.worth)
        elif card.is_defence:
            defence = _defence_traits(bout, user, card)
        else:
            neutral = _neutral_traits(bout, user, card)
        self.traits = attack + defence + neutral


def is_plain(card: Card) -> bool:
    """Whether it needs nothing but two standing fighters and the right square."""
    return not (card.ground_only or card.needs_rival_down or len(card.other_needs))


def _attack_traits(bout: Bout, user: Fighter, card: Card, worth: int) -> list[int]:
    plain = worth if is_plain(card) else 0
    far = any(ahead > 1 for _, ahead, _ in card.cells)
    return [
        int(plain > 0 and card.fits(1)),
        plain if card.fits(1) else 0,
        plain if card.fits(2) else 0,
        plain if card.fits(3) else 0,
        plain // max(1, card.cost),
        card.cost,
        plain if far else 0,
        worth if card.needs_rival_down or card.both_down else 0,
        worth if card.ground else 0,
        worth if len(card.other_needs) else 0,
        effects.amount_done(bout, user, card, effects.PUSH),
        effects.amount_done(bout, user, card, effects.KNOCK_DOWN),
        int(card.hold),
        int(card.while_held),
    ]


def _defence_traits(bout: Bout, user: Fighter, card: Card) -> list[int]:
    sight = effects.Sight(bout, user, card)
    arts = pool_of(bout, user, Attribute.REF, card.type, card.about.types).change
    gain = effects.play_worth(bout, user, card) + effects.success_worth(bout, user, card)
    dice = arts + sight.dice - sight.rival_dice
    firmness = sight.resistance - sight.rival_impact
    return [1, card.cost, 2 * dice + firmness, tenths(gain), len(card.cells), int(card.ground)]


def _neutral_traits(bout: Bout, user: Fighter, card: Card) -> list[int]:
    gain = effects.play_worth(bout, user, card) + effects.success_worth(bout, user, card)
    return [1, card.cost, tenths(gain), int(card.opposed), int(not is_plain(card))]


class Arsenal:
    """One fighter's deck list, rated once for the whole match."""

    __slots__ = ("_reach", "deck_traits", "ratings")

    def __init__(self, bout: Bout, seat: int) -> None:
        fresh = _fresh(bout, seat)
        user = fresh.fighter(seat)
        self.ratings: dict[str, Rating] = {}
        self._reach = [0] * (_SIDE * _SIDE)
        for name in user.deck_list:
            if name not in self.ratings:
                self.ratings[name] = Rating(fresh, user, bout.library.cards[name])
            rating = self.ratings[name]
            if is_plain(rating.card):
                for right, ahead, colour in rating.card.cells:
                    self._reach[_cell(right, ahead)] += rating.worth * colour_share(colour)
        self.deck_traits = self.traits_of(user.deck_list)

    def traits_of(self, cards: list[str]) -> list[int]:
        totals = [0] * _TRAITS
        for name in cards:
            rating = self.ratings.get(name)
            # A scenario may put in a hand what is not in the deck.
            if rating is not None:
                for index in range(_TRAITS):
                    totals[index] += rating.traits[index]
        return totals

    def reach(self, right: int, ahead: int) -> int:
        """How well the whole deck attacks a rival who stands there."""
        within = -REACH <= right <= REACH and -REACH <= ahead <= REACH
        return self._reach[_cell(right, ahead)] // 40 if within else 0


def _cell(right: int, ahead: int) -> int:
    return (ahead + REACH) * _SIDE + right + REACH


def _fresh(bout: Bout, seat: int) -> Bout:
    """The same fighters unhurt, so that no rating depends on when it was first asked for."""
    fighters: list[Fighter] = []
    for one in (bout.home, bout.away):
        fighter = Fighter(one.seat, one.profile, one.decks, one.deck_list, [], [], [])
        fighter.x, fighter.ap, fighter.mp = one.seat, 3, 2
        fighters.append(fighter)
    fresh = Bout(bout.library, fighters[0], fighters[1], Ledger.empty(bout.library.abilities))
    fresh.mat, fresh.without_settled = bout.mat, bout.without_settled
    fresh.phase, fresh.round, fresh.active = Phase.TURN, 2, seat
    equip(fresh)
    return fresh
