"""Abilities in play."""

import json
from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.core.abilities import advice
from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.loading import settled_entries
from arbitro.core.abilities.modifiers import foreseen, total
from arbitro.core.abilities.prompts import DECLINE, AbilityPrompt
from arbitro.core.abilities.running import MOST_AT_WILL
from arbitro.core.abilities.storing import ledger_to_json, restore_ledger
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.worth import entry_worth
from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.errors import IllegalActionError
from arbitro.core.events import Log
from arbitro.core.language import LANGUAGES, say
from arbitro.core.odds import spread
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rng import Rng
from arbitro.core.view import View
from tests.abilities import toy
from tests.abilities.strategies import abilities
from tests.abilities.test_language import SEEDED

pytestmark = pytest.mark.uncompiled

PUNCH, KICK, CARD = Action("punch"), Action("kick"), Action("card", card="card")
MISS = [1]


def begin(state):
    return Position(toy.step, Checkpoint(state, 0, 0, {}), Log([], None, {}))


def played(skills, card, *inputs, shared=False):
    """A position after some inputs. A number stands for the option at that index."""
    position = begin(toy.start(skills, {"card": card} if card else {}, shared))
    return send(position, *inputs)


def send(position, *inputs):
    for answer in inputs:
        if isinstance(answer, int):
            answer = position.request.options()[answer]
        position.send(position.request.accept(answer))
    return position


def codes(position):
    return [event.code for event in position.state.log.events]


def test_modifiers_reach_their_targets_and_name_their_abilities():
    skills = {"ana": "if: wounded; do: dice(2) | do: dice(kick)", "bea": "do: dice(mate)"}
    state = toy.start(skills | {"cruz": "do: dice(rivals, -1 per count(rivals))"}, {})
    named = []
    assert total(state, toy.DICE, 0, toy.Strike("kick"), named) == 0
    parts = [(part["params"]["ability"], part["value"]) for part in named]
    assert parts == [("skills.ana", 1), ("skills.bea", 1), ("skills.cruz", -2)]
    state.life[0] = 9
    assert total(state, toy.DICE, 0, toy.Strike("punch")) == 1
    assert total(state, toy.DICE, 2, toy.Strike("punch")) == 0


def test_a_modifier_that_asks_for_its_own_total_ends():
    state = toy.start({"ana": "do: dice(1 per pool) | do: dice"}, {})
    assert total(state, toy.DICE, 0, toy.Strike("punch")) == 3


def test_a_lasting_modifier_waits_and_then_ends():
    position = played({}, "when: play; do: dice(2, next_round)", CARD)
    dice = []
    for _ in range(9):
        dice.append(send(position, PUNCH).request.count)
        send(position, MISS * dice[-1])
    assert dice == [1, 1, 1, 1, 3, 1, 1, 1, 1]


def test_a_delayed_effect_waits_for_its_trigger_and_happens_once():
    card = "when: play; do: next(would_hurt(rivals), this_turn, do: hurt(that, 3))"
    assert played({}, card, CARD, PUNCH, [6]).state.life == [10, 10, 6, 10]
    assert played({}, card, CARD, PUNCH, MISS, PUNCH, [6]).state.life == [10, 10, 10, 9]
    assert played({}, card + ", hurt", CARD).state.life == [10, 10, 6, 9]


def test_an_ability_that_would_do_nothing_keeps_its_use():
    skills = {"ana": "when: rolled; do: hurt(mate, 1 per sixes); limit: 1"}
    assert codes(played(skills, None, PUNCH, [5])) == []
    assert codes(played(skills, None, PUNCH, [6])) == ["ability-used"]


def test_a_limit_counts_in_its_period():
    skills = {"cruz": "when: would_hurt(rivals); do: prevent; limit: 1; per: round"}
    a_round = [PUNCH, MISS, PUNCH, MISS, PUNCH, [6], PUNCH, [6]]
    assert played(skills, None, *a_round, *a_round).state.life == [10, 8, 10, 10]


def test_a_shared_entry_answers_once_for_its_side():
    skills = {"ana-bea": "when: strikes(rivals); do: hurt(that) | do: dice(rivals)"}
    turns = [PUNCH, MISS, PUNCH, MISS, PUNCH]
    apart, shared = played(skills, None, *turns), played(skills, None, *turns, shared=True)
    assert (apart.state.life[2], apart.request.count) == (8, 3)
    assert (shared.state.life[2], shared.request.count) == (9, 2)


def test_a_cost_is_optional_repeatable_and_offered_only_if_it_can_be_paid():
    skills = {"ana": "when: strikes; cost: pay(4); do: dice; repeat: 3"}
    assert played(skills, None, PUNCH).request.default() == DECLINE
    assert played(skills, None, PUNCH, 0).request.count == 1
    position = played(skills, None, PUNCH, 1, 1)
    assert (position.request.count, position.state.life[0]) == (3, 2)


def test_a_card_is_offered_only_if_its_requirement_is_met():
    card = "when: to_play; if: wounded | when: play; do: heal"
    assert CARD not in played({}, card).request.options()
    assert played({}, "when: to_play; cost: pay(2) | do: dice", CARD, KICK).request.count == 2


def test_choices_leave_out_what_would_do_nothing():
    card = "when: play; do: choose([heal, hurt(chosen(rivals), 2), dice])"
    position = played({}, card, CARD)
    assert len(position.request.options()) == 2
    assert send(position, 0, Action("ability-pick", sort="piece", piece="dani")).state.life[3] == 8


def test_a_window_opens_whether_or_not_the_card_is_held():
    cards = {"stop": "when: to_play(strikes(rivals)) | when: play; do: prevent", "x": "do: dice"}
    asked = []
    for hand in (["stop"], ["x"]):
        state = toy.start({}, cards)
        state.hands[1] = hand
        prompt = send(begin(state), PUNCH).request
        asked.append((prompt.seat, prompt.kind, prompt.params(), prompt.private()))
        assert len(prompt.options()) == 1 + (hand == ["stop"])
    assert asked[0] == asked[1] == (1, "ability-answer", {}, True)
    assert send(begin(toy.start({}, cards)), PUNCH, 1).state.turn == 1


def test_a_cancelled_card_does_nothing():
    cards = {"no": "when: to_play(card_played(rivals)) | when: play; do: prevent"}
    state = toy.start({}, cards | {"card": "when: play; do: hurt"})
    assert send(begin(state), CARD, 1, 0).state.life == [10] * 4
    assert send(begin(state), CARD, 1, 1).state.life == [10, 10, 9, 9]


def test_odds_are_exact_through_a_test():
    state = toy.start({"ana": "when: strikes; do: nerve(success: dice)"}, {})

    def blow():
        twin = state.copy()
        yield from toy.strike(twin, 0, "punch")
        return 10 - twin.life[2]

    assert spread(blow) == {0: Fraction(3, 8), 1: Fraction(1, 2), 2: Fraction(1, 8)}


def test_a_chain_of_triggers_is_cut_short():
    echo = " | ".join(["when: would_hurt; do: hurt, hurt"] * 8)
    state = toy.start({"ana-bea-cruz-dani": echo}, {})
    state.life = [10**6] * 4
    position = send(begin(state), PUNCH, [6])
    assert "ability-cut-short" in codes(position)
    assert position.state.turn == 1
    assert 4 * 10**6 - sum(position.state.life) <= 201


def test_a_free_ability_cannot_stall_a_turn():
    position = played({"ana": "when: at_will; do: dice(this_turn)"}, None, *[2] * MOST_AT_WILL)
    assert position.request.options() == [PUNCH, KICK]


def propose(*effects):
    return Action("ability-propose", effects=list(effects))


def test_players_settle_a_printed_text():
    card, hit = 'when: play; do: settled("Golpe bajo.")', propose("hurt(named(cruz), 2)", "dice")
    position = played({}, card, CARD, hit)
    assert settled_entries(position.state.ledger.library) == ["cards.card"]
    assert position.request.seat == 1
    assert position.request.params()["es"] == "Cruz pierde 2 de Vida. Ana tira un dado más."
    assert send(position, DECLINE).state.life[2] == 10
    send(position, hit, Action("ability-agree"))
    assert position.copy().state.life == position.state.life == [10, 10, 8, 10]
    assert send(position, Action("ability-done"), PUNCH).request.count == 2
    assert all_worded(position)


@pytest.mark.parametrize("effect", ["hurt(named(nobody))", "nerve", "hurt(99)", {"word": 3}, 7])
def test_a_bad_proposal_is_refused(effect):
    with pytest.raises(IllegalActionError) as caught:
        played({}, 'when: play; do: settled("Golpe bajo.")', CARD, propose(effect))
    assert caught.value.message("es")


def view_of(position):
    game = SimpleNamespace(step=toy.step, fill_in=lambda state, inputs, *_: (state, inputs))
    return View(SimpleNamespace(game=game), position, position.request.seat)


def test_bots_weigh_costs_targets_and_cards():
    for cost, expected in ((1, "ability-use"), (5, "ability-decline")):
        position = played({"ana": f"when: strikes; cost: pay({cost}); do: hurt(2)"}, None, PUNCH)
        assert position.request.best().kind == expected
    state = toy.start({}, {"good": "when: play; do: dice(2)", "bad": "when: play; do: hurt(mate)"})
    good, bad = state.ledger.library.entries.values()
    assert entry_worth(state, 0, good) > 0 > entry_worth(state, 0, bad)
    assert foreseen(state, 0, good, toy.DICE, 0, toy.Strike("kick")) == 2


def test_bots_try_a_choice_out():
    skills = {"ana": "when: strikes; do: choose([hurt(mate), dice(3)])"}
    view = view_of(played(skills, None, PUNCH))
    tried = advice.by_trial(view, view.actions, lambda state: -state.life[2], Rng(1), 8)
    assert tried == advice.by_worth(view) == view.actions[1]


def all_worded(position, *said):
    entries = position.state.ledger.library.entries
    said = [*said, *((event.code, event.params) for event in position.state.log.events)]
    for language in LANGUAGES:
        names = Wording(toy.WORDS, language).glossary(entries.values(), dict.fromkeys(entries, "X"))
        texts = [say(language, code, params, names) for code, params in said]
        assert not any("skills." in text or "cards." in text for text in texts)
    return True


@settings(SEEDED, max_examples=80)
@given(
    st.fixed_dictionaries(dict.fromkeys(["ana-cruz", "bea-cruz-dani"], abilities(toy.WORDS))),
    st.fixed_dictionaries(dict.fromkeys("ab", abilities(toy.WORDS, [IS_CARD], settled=True))),
    st.booleans(),
)
def test_any_pack_plays_to_the_end_and_is_stored_whole(skills, cards, shared):
    position, rng, said = begin(toy.start(skills, cards, shared)), Rng(1), []
    chance = SeededChance(rng)
    for _ in range(5000):
        prompt = position.run(chance)
        if prompt is None:
            break
        state = position.checkpoint.state
        assert position.state.ledger.depth == 0 or prompt.kind != "turn"
        stored, twin = json.loads(json.dumps(ledger_to_json(state))), state.copy()
        restore_ledger(twin, stored)
        assert ledger_to_json(twin) == stored
        for entry in state.ledger.library.entries.values():
            entry_worth(state, 0, entry)
        action = rng.choice(prompt.options())
        if isinstance(prompt, AbilityPrompt):
            assert prompt.best() in prompt.options()
        if advice.is_ability(prompt.kind):
            said += [(prompt.kind, prompt.params()), (action.kind, action.args)]
        position.send(prompt.accept(action))
    assert position.state.over
    assert all_worded(position, *said[:20])
