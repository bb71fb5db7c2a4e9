import pytest

from arbitro.core.errors import ContentError
from tests.kumite.dojo import DECK, OPENING_HAND, Dojo, card, facing_off, named


def dealt(**changes):
    return Dojo(options={"mat": "ring"}, **changes).draw(*OPENING_HAND, *OPENING_HAND)


@pytest.mark.parametrize(
    ("dice", "mat", "edge"),
    [
        ((1, 3), "ancient", "ropes"),
        ((2, 3), "traditional", "safety"),
        ((3, 3), "classic", "safety"),
        ((3, 4), "street", "wall"),
        ((4, 4), "cage", "fence"),
        ((4, 5), "dojo", "safety"),
        ((5, 5), "ring", "ropes"),
    ],
)
def test_k5_two_dice_give_the_mat(dice, mat, edge):
    board = Dojo().roll(*dice).driver.view(0).board
    assert (board["mat"], board["edge"]) == (mat, edge)


@pytest.mark.parametrize("dice", [(1, 1), (1, 2), (5, 6), (6, 6)])
def test_k5_on_a_free_choice_the_higher_die_chooses(dice):
    table = Dojo().roll(*dice).roll(3).roll(3).roll(2).roll(4)
    assert table.asks == (1, "mat")
    assert len(table.request.options()) == 7
    assert table.act("mat", mat="cage").state.mat.id == "cage"


def test_k5_an_agreed_mat_is_not_rolled_for_unless_the_house_forbids_it():
    assert Dojo(options={"mat": "street"}).asks == (0, "card")
    with pytest.raises(ContentError, match="do not allow an agreed mat"):
        Dojo(options={"mat": "street"}, rules={"agreed_mat": False})
    with pytest.raises(ContentError, match='no mat called "moon"'):
        Dojo(options={"mat": "moon"})


def test_k5_the_ancient_mat_takes_a_movement_die_from_both():
    assert Dojo({"mat": "ancient", "phase": "initiative"}).next_round() == [3, 3, 3, 5, 3, 5]


@pytest.mark.parametrize(
    ("dice", "seats"), [((5, 3), [0]), ((4, 3), []), ((6, 5), [0]), ((2, 2, 1, 5), [1])]
)
def test_k6_a_higher_die_of_five_or_more_makes_it_his_dojo(dice, seats):
    table = Dojo(options={"mat": "dojo"})
    for die in dice:
        table.roll(die)
    assert [event["seat"] for event in table.events("kumite-at-home")] == seats
    assert table.asks == (0, "card")


def test_k6_the_initiative_die_lasts_the_match():
    table = facing_off({"conditions": ["at-home"]})
    assert [table.next_round()[:2] for _ in range(2)] == [[4, 3], [4, 3]]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"poke": 1}, "exactly 40 cards, and this one has 39"),
        ({"poke": 3, "boot": 1}, "3 copies of poke"),
        ({"nonsense": 0}, 'no card called "nonsense"'),
        ({"poke": "2"}, "whole number"),
    ],
)
def test_k7_a_deck_has_forty_cards_and_at_most_two_of_each(changes, words):
    with pytest.raises(ContentError, match=words):
        Dojo(options={"decks": {"away": DECK | changes}})


def test_k7_a_seat_may_bring_its_own_deck():
    deck = DECK | {"poke": 0, "extra": 2}
    cards = {"extra": Dojo().state.library.data["cards"]["poke"]}
    table = Dojo(options={"decks": {"away": deck}}, cards=cards)
    assert [each.deck.count("extra") for each in (table.home, table.away)] == [0, 2]


def with_decks(mat, **options):
    """Ana's first deck holds sand. Her `clean` one does not, and nor does `heavy`."""
    cards = {"extra": card(), "other": card(impact=1)}
    decks = {
        "clean": named(fighter="ana", cards=DECK | {"sand": 0, "extra": 2}),
        "heavy": named(fighter="ana", cards=DECK | {"sand": 0, "other": 2}),
    }
    return Dojo(options={"mat": mat, **options} if mat else {}, cards=cards, decks=decks)


def test_k5_the_deck_is_chosen_once_the_mat_is_known_and_is_public():
    table = with_decks(None).roll(3, 4)
    assert (table.asks, table.request.params()) == ((0, "deck"), {"mat": "street"})
    assert [action["deck"] for action in table.request.options()] == ["ana", "clean", "heavy"]
    table.act("deck", deck="heavy")
    assert table.events("kumite-deck-chosen") == [{"seat": 0, "deck": "heavy"}]
    assert table.driver.view(1).board["fighters"][0]["deck_list"]["other"] == 2
    assert (table.asks, table.request.pile.count("other")) == ((0, "card"), 2)


def test_k5_a_deck_with_a_dead_card_is_not_offered():
    table = with_decks("ring")
    assert [action["deck"] for action in table.request.options()] == ["clean", "heavy"]
    assert table.refusal("deck", deck="ana").rule == "K5"


def test_k5_the_only_deck_that_fits_the_mat_is_taken_without_asking():
    decks = {"clean": named(fighter="bea", cards=DECK | {"sand": 0, "extra": 2})}
    table = Dojo(options={"mat": "ring"}, cards={"extra": card()}, decks=decks)
    assert (table.asks, table.away.deck.count("extra")) == ((0, "card"), 2)


def test_k5_a_player_who_brings_his_own_list_is_not_asked():
    table = with_decks("ring", decks={"home": DECK})
    assert (table.asks, table.home.deck.count("sand")) == ((0, "card"), 2)


@pytest.mark.parametrize(
    ("key", "changes", "words"),
    [
        ("x", {"fighter": "nobody"}, 'no fighter called "nobody"'),
        ("bea", {}, "the id of a fighter"),
        ("x", {"cards": DECK | {"poke": 1}}, "decks.x.cards: a deck has exactly 40"),
    ],
)
def test_k5_a_further_deck_is_checked(key, changes, words):
    with pytest.raises(ContentError, match=words):
        Dojo(decks={key: named(fighter="ana", cards=DECK) | changes})


def test_k7_exchanged_cards_are_replaced_together_and_only_once():
    table = dealt().act("exchange", card="poke").act("exchange", card="boot")
    assert table.request.params() == {"whole": False, "exchanged": 2, "left": 3}
    assert table.refused("exchange", card="poke") == ("K7", "not-in-hand")
    assert table.refusal("mulligan").rule == "K7"
    table.act("keep").draw("hop", "nip")
    assert (table.home.discards, table.home.hand[-2:]) == (["poke", "boot"], ["hop", "nip"])
    assert (len(table.home.hand), table.asks) == (6, (1, "mulligan"))
    assert table.request.params()["left"] == 5


def test_k7_the_sixth_card_cannot_be_exchanged():
    table = dealt()
    for name in OPENING_HAND[:5]:
        table.act("exchange", card=name)
    assert table.draw("hop", "hop", "nip", "nip", "trip").asks == (1, "mulligan")
    assert table.home.hand[0] == OPENING_HAND[5]


def test_k7_k9_the_other_reading_is_the_whole_hand_for_five_and_round_one_refills_it():
    table = dealt(rules={"exchange_whole_hand": True})
    assert table.refusal("exchange", card="poke").rule == "K7"
    table.act("mulligan").draw(*OPENING_HAND[:5])
    assert (table.home.discards, table.asks) == (OPENING_HAND, (1, "mulligan"))
    table.act("keep").act("face", facing="north").act("face", facing="south").deal()
    assert len(table.home.hand) == 6


def test_k7_the_house_may_forbid_a_mulligan():
    assert dealt(rules={"mulligans": 0}).asks == (0, "face")


def test_k7_an_empty_deck_is_made_again_from_its_discards():
    home = {"hand": ["poke"] * 4, "deck": ["boot"], "discards": ["smash", "hop"]}
    table = Dojo({"phase": "draw", "round": 2, "home": home}).draw("boot")
    assert table.request.pile == ["hop", "smash"]
    assert (table.draw("hop").home.discards, table.home.deck) == ([], ["smash"])


def test_k7_hands_are_secret_and_deck_lists_and_discards_are_public():
    view = facing_off({"hand": ["poke"], "discards": ["boot"]}).driver.view(1)
    assert set(view.state.home.hand + view.state.home.deck) == {"?"}
    shown = view.board["fighters"][0]
    assert (shown["discards"], shown["deck_list"], shown["hand_size"]) == (["boot"], DECK, 1)


def test_k8_the_fighters_start_on_c3_and_f6_and_pick_their_facings():
    table = dealt().act("keep").act("keep")
    assert len(table.request.options()) == 4
    board = table.act("face", facing="west").act("face", facing="east").driver.view(0).board
    assert (board["size"], table.squares) == (8, ("c3", "f6"))
    assert [fighter["facing"] for fighter in board["fighters"]] == ["west", "east"]


def test_k8_the_mat_and_the_starting_squares_are_house_values():
    table = dealt(rules={"mat_size": 5, "home_start": "a1", "away_start": "e5"})
    assert (table.driver.view(0).board["size"], table.squares) == (5, ("a1", "e5"))
