import pytest

from arbitro.core.errors import ContentError
from arbitro.core.language import LANGUAGES
from arbitro.games.kumite.game import GAME
from tests.kumite.dojo import Dojo, card, content, named


def fault(make):
    with pytest.raises(ContentError) as caught:
        make()
    assert all(caught.value.message(language) for language in LANGUAGES)
    return caught.value.code.removeprefix("kumite-"), caught.value.params["field"]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        (card(zone=""), "zone-needs-user"),
        (card(zone="GGG"), "zone-needs-user"),
        (card(zone="^G^"), "zone-needs-user"),
        (card(zone="./^"), "zone-needs-user"),
        (card(zone="^...G"), "zone-too-far"),
        (card(opportunities=[]), "card-opportunities"),
        (card("neutral", opportunities=[1]), "card-opportunities"),
        (card("block", impact=1), "card-impact"),
        (card(keywords=["opposed"]), "card-opposed"),
        (card("punch", "when: succeeds; do: dice"), "ability-misplaced"),
        (card("punch", "when: turn_ends; do: heal"), "card-moment"),
        (card("punch", "do: hand_limit(1)"), "card-duration"),
        (card("neutral", "when: play; do: dice(1)"), "card-duration"),
        (card("neutral", "when: play; do: ap_cost(rival, 1)"), "card-duration"),
        (card("block", "when: to_play(falls)"), "card-answers"),
        (card("punch", 'when: to_play; if: knows("yoga")'), "ability-unknown"),
    ],
)
def test_a_card_that_would_do_nothing_is_refused_by_name(entry, code):
    found, field = fault(lambda: GAME.load(content(cards={"x": entry})))
    assert (found, field[:7]) == (code, "cards.x")


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"rules": {"mat_size": 5}}, "square-off-mat", "rules.away_start"),
        ({"rules": {"away_start": "c3"}}, "same-square", "rules.away_start"),
        ({"rules": {"posture_cost": 0}}, "content-invalid", "rules.posture_cost"),
        ({"home": {"arts": ["yoga"]}}, "unknown-art", "fighters.ana.arts"),
        ({"home": {"traits": ["calm"]}}, "unknown-trait", "fighters.ana.traits"),
        ({"home": {"deck": {"poke": 2}}}, "deck-size", "fighters.ana.deck"),
    ],
)
def test_entries_that_do_not_fit_together_are_refused_by_name(changes, code, field):
    assert fault(lambda: GAME.load(content(**changes))) == (code, field)


@pytest.mark.parametrize(
    ("mat", "code"), [({"rolls": [7]}, "roll-taken"), ({"exit_loses": True}, "no-exit")]
)
def test_k5_a_new_mat_must_fit_the_table(mat, code):
    data = content()
    data["mats"] = {**data["mats"], "new": named(edge="wall", **mat)}
    assert fault(lambda: GAME.load(data))[0] == code


def test_k4_an_attribute_is_never_disfavoured():
    data = content() | {"arts": {"odd": named(disfavours=["dex"])}}
    assert fault(lambda: GAME.load(data)) == ("content-invalid", "arts.odd.disfavours.0")


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ({"home": {"square": "i1"}}, "square-off-mat"),
        ({"home": {"square": "f6"}}, "same-square"),
        ({"home": {"hand": ["nothing"]}}, "deck-unknown-card"),
        ({"home": {"stamina": 13}}, "content-invalid"),
        ({"round": 16}, "content-invalid"),
        ({"hom": {}}, "content-invalid"),
    ],
)
def test_an_impossible_position_is_refused(position, code):
    assert fault(lambda: Dojo(position))[0] == code
