"""The words that read a bout: targets, conditions and quantities. All that they read is public."""

from arbitro.core.abilities import words
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.words import entry_id, number, term, who
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import A_POOL, A_TYPE, ANY_TYPE, WORDS, Occasion
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.grid import gap, margin, square_name, squares_ahead
from arbitro.games.kumite.rules.piles import without
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Edge

# Targets


@WORDS.selector("rival", side=-1)
def rival(use: Use[Bout]) -> list[int]:
    return [1 - use.piece]


@WORDS.selector("both")
def both(use: Use[Bout]) -> list[int]:
    return [use.piece, 1 - use.piece]


@WORDS.selector("free_squares", who(), number("within", 1, 11, 1), sort=words.PLACE)
def free_squares(use: Use[Bout], seat: int, within: int) -> list[str]:
    bout = use.state
    near, other, size = bout.fighter(seat), bout.fighter(1 - seat), bout.rules.mat_size
    return [
        square_name(x, y)
        for x in range(size)
        for y in range(size)
        if 0 < gap(x - near.x, y - near.y) <= within and (x != other.x or y != other.y)
    ]


def discarded(bout: Bout, seat: int) -> list[str]:
    """His discards, less the cards that he is playing, which are still on the table."""
    pile = bout.fighter(seat).discards
    for owner, card in bout.in_play():
        if owner == seat and card in pile:
            pile = without(pile, card)
    return pile


def of_type(bout: Bout, pile: list[str], card_type: str | None) -> list[str]:
    # In a trial on one seat's view, a card that the other has just given up is not known.
    cards = bout.library.cards
    return [name for name in pile if name in cards and table.of_type(cards[name].about, card_type)]


@WORDS.selector("discards", ANY_TYPE, sort=words.CARD)
def discards(use: Use[Bout], card_type: str | None) -> list[str]:
    return of_type(use.state, discarded(use.state, use.piece), card_type)


# Conditions


@WORDS.condition("down", who())
def down(use: Use[Bout], seat: int) -> bool:
    return use.state.fighter(seat).down


@WORDS.condition("standing", who())
def standing(use: Use[Bout], seat: int) -> bool:
    return not use.state.fighter(seat).down


@WORDS.condition("held", who())
def held(use: Use[Bout], seat: int) -> bool:
    return use.state.holder == 1 - seat


@WORDS.condition("is", who(), term("condition", [*table.MARKS, table.BLINDED]))
def has_condition(use: Use[Bout], seat: int, name: str) -> bool:
    fighter = use.state.fighter(seat)
    return fighter.blind_until > 0 if name == table.BLINDED else table.MARKS[name] in fighter.marks


@WORDS.condition("badly_hurt", who())
def badly_hurt(use: Use[Bout], seat: int) -> bool:
    fighter = use.state.fighter(seat)
    return 2 * fighter.stamina <= fighter.profile.stamina


@WORDS.condition("at_edge", who())
def at_edge(use: Use[Bout], seat: int) -> bool:
    fighter = use.state.fighter(seat)
    return margin(use.state.rules.mat_size, fighter.x, fighter.y) == 0


@WORDS.condition("turned_away", who())
def turned_away(use: Use[Bout], seat: int) -> bool:
    fighter, other = use.state.fighter(seat), use.state.fighter(1 - seat)
    return squares_ahead(fighter.facing, other.x - fighter.x, other.y - fighter.y) <= 0


@WORDS.condition("knows", who(), entry_id("art", "arts"))
def knows(use: Use[Bout], seat: int, art: str) -> bool:
    return art in use.state.fighter(seat).profile.arts


@WORDS.condition("has_turn", who())
def has_turn(use: Use[Bout], seat: int) -> bool:
    return use.state.has_turn(seat)


@WORDS.condition("won_initiative", who())
def won_initiative(use: Use[Bout], seat: int) -> bool:
    return use.state.first == seat


@WORDS.condition("after_hit")
def after_hit(use: Use[Bout]) -> bool:
    return use.state.active == use.piece and use.state.last_attack_hit


@WORDS.condition("against", A_TYPE)
def against(use: Use[Bout], card_type: str) -> bool:
    attack = use.state.attack
    return attack is not None and table.of_type(attack.card.about, card_type)


@WORDS.condition("defended", ANY_TYPE)
def defended(use: Use[Bout], card_type: str | None) -> bool:
    defence = use.state.defence
    return defence is not None and table.of_type(defence.card.about, card_type)


@WORDS.condition("in_zone", term("colour", Colour, Colour.GREEN.value))
def in_zone(use: Use[Bout], colour: str) -> bool:
    play = use.state.play_of(use.piece)
    return play is not None and play.colour == colour


@WORDS.condition("edge_is", term("edge", Edge))
def edge_is(use: Use[Bout], edge: str) -> bool:
    mat = use.state.mat
    return mat is not None and mat.edge == edge


# Quantities


@WORDS.quantity("stamina", who())
def stamina(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).stamina


@WORDS.quantity("stamina_lost", who())
def stamina_lost(use: Use[Bout], seat: int) -> int:
    fighter = use.state.fighter(seat)
    return fighter.profile.stamina - fighter.stamina


@WORDS.quantity("damage_dealt", who())
def damage_dealt(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).dealt


@WORDS.quantity("ap", who())
def ap(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).ap


@WORDS.quantity("mp", who())
def mp(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).mp


@WORDS.quantity("tokens", who())
def tokens(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).tokens


@WORDS.quantity("attribute", who(), A_POOL)
def attribute(use: Use[Bout], seat: int, pool: str) -> int:
    return pool_of(use.state, use.state.fighter(seat), Attribute(pool)).size()


@WORDS.quantity("cards_in_hand", who())
def cards_in_hand(use: Use[Bout], seat: int) -> int:
    return len(use.state.fighter(seat).hand)


@WORDS.quantity("cards_in_deck", who())
def cards_in_deck(use: Use[Bout], seat: int) -> int:
    return len(use.state.fighter(seat).deck)


@WORDS.quantity("cards_discarded", who(), ANY_TYPE)
def cards_discarded(use: Use[Bout], seat: int, card_type: str | None) -> int:
    return len(of_type(use.state, discarded(use.state, seat), card_type))


@WORDS.quantity("round_number")
def round_number(use: Use[Bout]) -> int:
    return use.state.round


@WORDS.quantity("distance")
def distance(use: Use[Bout]) -> int:
    home, away = use.state.home, use.state.away
    return gap(home.x - away.x, home.y - away.y)


@WORDS.quantity("room_to_edge", who())
def room_to_edge(use: Use[Bout], seat: int) -> int:
    fighter = use.state.fighter(seat)
    return margin(use.state.rules.mat_size, fighter.x, fighter.y)


@WORDS.quantity("squares_moved", who())
def squares_moved(use: Use[Bout], seat: int) -> int:
    return use.state.fighter(seat).moved


@WORDS.quantity("attacks_made")
def attacks_made(use: Use[Bout]) -> int:
    return use.state.attacks


@WORDS.quantity("hits_made")
def hits_made(use: Use[Bout]) -> int:
    return len(use.state.hits)


def _about(use: Use[Bout]) -> Occasion:
    about: Occasion = use.about
    return about


@WORDS.quantity("card_cost", needs=[table.CARD])
def card_cost(use: Use[Bout]) -> int:
    return _about(use).cost


@WORDS.quantity("successes", needs=[table.FACES])
def successes(use: Use[Bout]) -> int:
    return _about(use).amount


@WORDS.quantity("sixes", needs=[table.FACES])
def sixes(use: Use[Bout]) -> int:
    return len([face for face in _about(use).faces or [] if face == 6])


@WORDS.quantity("ones", needs=[table.FACES])
def ones(use: Use[Bout]) -> int:
    return len([face for face in _about(use).faces or [] if face == 1])


@WORDS.quantity("failed_dice", needs=[table.FACES])
def failed_dice(use: Use[Bout]) -> int:
    return len([face for face in _about(use).faces or [] if face < 4])


@WORDS.quantity("impacts_scored", needs=[table.IMPACTS])
def impacts_scored(use: Use[Bout]) -> int:
    return _about(use).amount


@WORDS.quantity("that_damage", needs=[table.DAMAGE])
def that_damage(use: Use[Bout]) -> int:
    return _about(use).amount


@WORDS.quantity("injury_roll", needs=[table.INJURY])
def injury_roll(use: Use[Bout]) -> int:
    return _about(use).amount
