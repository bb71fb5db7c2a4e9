"""Reading, checking, writing and wording abilities."""

import json
import tomllib
from typing import Annotated

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arbitro.core.abilities.checking import check_abilities
from arbitro.core.abilities.describing import describe, json_schema, reference
from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.lines import write_line
from arbitro.core.abilities.loading import Abilities, read_entry
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.words import term
from arbitro.core.basics import Json
from arbitro.core.content import Model, checked
from arbitro.core.errors import ContentError
from tests.abilities.strategies import abilities, assert_complete, assert_reads_and_writes
from tests.abilities.toy import WORDS

pytestmark = pytest.mark.uncompiled

SEEDED = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def card(data):
    return check_abilities(WORDS, data, facts=[IS_CARD])


TEXTS = [
    (
        "when: play; if: life < life(mate); do: dice; limit: 1",
        "If your Life is less than the Life of your team-mate, roll one die more. Once per match.",
        "Si tu Vida es inferior a la Vida del compañero, tira un dado más. Una vez por partida.",
    ),
    (
        "when: to_play(strikes(rivals, kick)); cost: pay(2) | when: play; do: prevent",
        "Play this card when the rivals strike with a kick. "
        "To play this card, you must pay 2 Life. Prevent it.",
        "Juega esta carta cuando los rivales golpeen con patada. "
        "Para jugar esta carta, debes pagar 2 de Vida. Evítalo.",
    ),
    (
        "when: rolled; do: hurt(chosen(rivals), 1 per sixes max 3)",
        "When you have rolled, a rival of your choice loses 1 Life for each 6 rolled, up to 3.",
        "Cuando hayas tirado, un rival de tu elección pierde 1 de Vida por cada 6 obtenido, "
        "hasta un máximo de 3.",
    ),
    (
        "when: play; do: choose([heal(2), dice(rivals, kick, -2, next_round)])",
        "Choose one: regain 2 Life; or the rivals roll 2 dice fewer for kicks next round.",
        "Elige una opción: recupera 2 de Vida; "
        "o bien los rivales tiran 2 dados menos en las patadas en el próximo asalto.",
    ),
    (
        "when: strikes; if: not wounded; cost: pay; do: nerve(success: dice(2), failure: dice(-1))",
        "When you strike, if you are unhurt, you may pay 1 Life. If you do, test Nerve. "
        "On a success, roll 2 dice more. On a failure, roll one die fewer.",
        "Cuando golpees, si estás ileso, puedes pagar 1 de Vida. Si lo haces, haz un chequeo de "
        "Temple. Con un éxito, tira 2 dados más. Con un fallo, tira un dado menos.",
    ),
    (
        "when: play; do: next(strikes, this_turn, do: dice), heal",
        "The next time you strike this turn, roll one die more. Then, regain 1 Life.",
        "La próxima vez que golpees en este turno, tira un dado más. Después, recupera 1 de Vida.",
    ),
    (
        'when: play; do: settled("ve a el rincón. y hiere")',
        "“ve a el rincón. y hiere” (settled by the players).",
        "«ve a el rincón. y hiere» (lo resuelven los jugadores).",
    ),
]


@pytest.mark.parametrize(("line", "english", "spanish"), TEXTS)
def test_a_card_has_a_text_in_both_languages(line, english, spanish):
    entry = read_entry(WORDS, "cards", "any", line, [IS_CARD])
    assert Wording(WORDS, "en").entry(entry) == english
    assert Wording(WORDS, "es").entry(entry) == spanish


def test_tables_strings_and_lines_as_people_type_them_mean_the_same():
    tables = """[[abilities]]
    when = "rolled"
    if = { word = "at_least", left = "sixes", right = 1 }
    do = ["heal(2)", { word = "dice", who = "mate", amount = -1, for = "next_round" }]
    """
    stored = card(tomllib.loads(tables)["abilities"])
    line = "cuando: tras tirar; si: seises >= 1; "
    line += "efecto: curar(2), dados(compañero, -1, próximo asalto)"
    assert write_line(WORDS, stored, "es") == line
    typed = " CUANDO : Tras Tirar;si:seises≥1; Curar( +2 ),dados(−1, proximo asalto, companero);\n"
    assert card(line) == card(typed) == stored


@pytest.mark.parametrize(
    ("data", "field", "said"),
    [
        ("when: play; do: haal(2)", "abilities", "Did you mean “heal”?"),
        ("cuando: jugar; efecto: curra", "abilities", "Did you mean “curar”?"),
        ([{"when": "play", "do": [{"word": "hael"}]}], "abilities.0.do.0", "“heal”?"),
        ([{"wen": "play"}], "abilities.0.wen", "“when”?"),
        ("when: play; do: heal(9)", "abilities.0.do.0.amount", "5"),
        ("when: play; do: heal(2", "abilities", "ends too soon"),
        ("when: strikes; do: hurt(1 per sixes)", "abilities.0.do.0.amount.of", "means nothing"),
        ("when: rolled; do: dice", "abilities.0.do.0", "how long it lasts"),
        ("when: rolled; do: prevent", "abilities.0.do.0", "means nothing"),
        ("when: rolled; do: next(strikes, this_turn, do: hurt(1 per sixes))", None, "nothing"),
        ("do: heal", "abilities.0.do.0", "must say when"),
        ("do: dice; limit: 1", "abilities.0.limit", "always on"),
        ("do: dice(chosen(rivals))", "abilities.0.do.0.who", "direct target"),
        ("when: play; do: discard(hand)", "abilities.0.do.0.card", "hidden"),
        ("when: play; cost: pay, pay; do: heal", "abilities.0.cost", "only once"),
        ("when: play; do: heal; per: turn", "abilities.0.limit", ""),
        ("when: to_play; cost: pay; do: heal", "abilities.0.do", "another ability"),
        ("when: play; do: heal(named(ana))", "abilities.0.do.0.who", "means nothing"),
        ("if: " + "not " * 900 + "wounded; do: dice", "abilities", "too deeply"),
        ("if: " + "not " * 9 + "wounded; do: dice", None, "too deeply"),
    ],
)
def test_a_fault_is_named_with_its_field(data, field, said):
    with pytest.raises(ContentError) as caught:
        card(data)
    assert field in (None, caught.value.params["field"])
    assert said in caught.value.message("en")
    assert caught.value.message("es") != caught.value.message("en")


def test_only_a_card_is_played():
    with pytest.raises(ContentError, match="kind of entry"):
        check_abilities(WORDS, "when: play; do: heal")


@settings(SEEDED, max_examples=150)
@given(abilities(WORDS, [IS_CARD], settled=True))
def test_any_ability_is_worded_and_survives_every_written_form(stored):
    assert_reads_and_writes(WORDS, stored, [IS_CARD])


PIECES = [*WORDS.words, *'()[],;:|<1"«', "-2", "when", "do", "if", "for", "word", "who", "max"]
LINES = st.lists(st.sampled_from(PIECES), max_size=10).map(" ".join)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | LINES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(PIECES), inner),
    max_leaves=6,
)


@settings(SEEDED, max_examples=200)
@given(JUNK, st.sampled_from(["when", "if", "do", "cost", "limit", "per", "may"]))
def test_junk_is_refused_in_words_or_else_is_sound(junk, clause):
    for data in (junk, [{"when": "play", "do": "heal", clause: junk}]):
        try:
            stored = card(data)
        except ContentError as error:
            stored = error.message("es")
            assert stored.startswith("abilities")
        else:
            assert card(stored) == stored


def test_a_schema_keeps_the_stored_form():
    class Card(Model):
        abilities: Annotated[list[Json], Abilities(WORDS, [IS_CARD])] = []

    dumped = checked(Card, {"abilities": "when: play; do: heal(1)"}).model_dump(mode="json")
    assert dumped == {"abilities": [{"when": {"word": "play"}, "do": [{"word": "heal"}]}]}
    assert Card.model_json_schema()["properties"]["abilities"]["format"] == "abilities"


def test_the_table_gives_menus_a_schema_and_a_reference():
    assert_complete(WORDS)
    heal = json.loads(json.dumps(describe(WORDS, "es")))["words"]["heal"]
    assert (heal["label"], heal["example"]) == ("curar", "recupera 1 de Vida")
    assert "mate" in heal["params"][0]["words"]
    assert "hand" not in heal["params"][0]["words"]
    amount = json_schema(WORDS)["$defs"]["heal"]["properties"]["amount"]
    assert {"type": "integer", "minimum": 1, "maximum": 5} in amount["anyOf"]
    assert "| pagar | `pay` | cantidad (1…5) | pagar 1 de Vida |" in reference(WORDS, "es")


@pytest.mark.parametrize(
    "add", [lambda w: w.effect("idle", worth=1), lambda w: w.trigger("idle", term("style", "ab"))]
)
def test_a_word_with_no_function_fails(add):
    words = Vocabulary("toy", "tests.abilities", "X1")
    words.duration("now", words.period("turn"), usual=True)
    add(words)
    with pytest.raises(TypeError, match="idle has no function"):
        words.check()
