"""What holds for any valid pack, tried on packs of generated cards and traits."""

import json
from fractions import Fraction

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from arbitro.bots.search import follow
from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ContentError
from arbitro.core.evaluator import WIN
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.core.view import View
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.bots.judgement import KumiteJudge
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.vocabulary import CardType
from tests.abilities.strategies import abilities, assert_complete, assert_reads_and_writes
from tests.kumite import invariants
from tests.kumite.dojo import ARTS, CARDS, card, content
from tests.support.matches import prompts

KNOWN = {"arts": list(ARTS)}
ON_A_CARD = abilities(WORDS, [IS_CARD], KNOWN, settled=True)
PACKS = st.tuples(
    st.integers(0, 9999),
    st.lists(ON_A_CARD, min_size=5, max_size=5),
    st.lists(abilities(WORDS, known=KNOWN, settled=True), min_size=4, max_size=4),
)
# Shrinking a pack that fails would take minutes.
FEW = settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
KEYWORDS = ["ground", "ground", "hold", "while_held", "ground_only", "both_down", "sand"]


def odd_card(rng, stored):
    """A card of some type that may have these abilities, or as many of them as any may have."""
    kinds = list(CardType)
    for kind in (rng.choice(kinds), rng.choice(kinds), "punch", "neutral"):
        keywords = [rng.choice(KEYWORDS), *["opposed"] * (kind == "neutral" and rng.below(3) == 0)]
        entry = card(kind, *stored, cost=rng.below(3), keywords=keywords)
        try:
            GAME.load(content(cards={"x": entry}))
        except ContentError:
            continue
        return entry
    return odd_card(rng, stored[:-1])


def setup_of(pack):
    seed, cards, traits = pack
    rng = Rng(seed)
    odd = [odd_card(rng, stored) for stored in cards]
    replaced = [name for name in CARDS if name not in ("poke", "smash", "grab", "duck", "cover")]
    rules = {"mat_size": 4, "away_start": "d4", "rounds": 3, "posture_cost": 1 + rng.below(2)}
    rules["control_counts_at"] = rng.choice(["start", "end"])
    data = content(
        rules,
        {name: odd[index % len(odd)] for index, name in enumerate(replaced)},
        home={"traits": ["t0", "t1", "t2"], "arts": ["fists"]},
        away={"traits": ["t2", "t3"]},
        traits={f"t{index}": stored for index, stored in enumerate(traits)},
    )
    return Setup(GAME.load(data), ("ana", "bea"))


def test_every_word_has_its_messages():
    assert_complete(WORDS)


@settings(FEW, max_examples=60)
@given(ON_A_CARD)
def test_any_card_has_a_text_and_comes_back_whole_from_a_spreadsheet(stored):
    assert_reads_and_writes(WORDS, stored, [IS_CARD])


def check_the_experts_plans(view, rng):
    """Each begins with a legal action, which is all that the expert then plays."""
    judge, world = KumiteJudge(Style(), width=60), view.imagine(rng)
    for plan in judge.shortlist(world.state, world.prompt, rng):
        assert follow(world.copy(), plan, view.seat) > 0
    assert 0 <= GAME.evaluator().of_position(world, rng, samples=1) <= WIN


@FEW
@given(PACKS)
def test_every_bot_finishes_a_match_whose_events_can_all_be_worded(pack):
    setup = setup_of(pack)
    for name in ("random", "novice", "standard", "trick-run", "trick-lie-down", "trick-hold"):
        driver = Driver.start(setup, SeededChance(Rng(pack[0])))
        for _ in prompts(driver, pack[0], name):
            invariants.check(driver.state)
        assert driver.state.over
        for language in LANGUAGES:
            names = setup.glossary(language)
            for event in {event.code: event for event in driver.events}.values():
                assert say(language, event.code, event.params, names)


@FEW
@given(PACKS)
def test_every_prompt_can_be_shown_previewed_planned_for_and_stored(pack):
    setup, rng = setup_of(pack), Rng(pack[0])
    driver = Driver.start(setup, SeededChance(rng.copy()), Keep.FILM, discreet=True)
    for prompt in prompts(driver, pack[0], "random"):
        view, action = driver.view(prompt.seat), prompt.options()[:2][-1]
        code = prompt.kind if is_ability(prompt.kind) else f"kumite-prompt-{prompt.kind}"
        assert say("es", code, view.params, setup.glossary("es"))
        assert json.dumps(GAME.controls(view))
        preview = GAME.preview(view, action)
        assert preview["refusal"] is None
        for odds in preview["odds"]:
            assert sum(Fraction(share["fraction"]) for share in odds["damage"]) in (0, 1)
        if not preview["odds"]:
            assert GAME.describe(view, action, "es")
        check_the_experts_plans(view, rng)
        stored = json.loads(json.dumps(GAME.store(driver.position.checkpoint.state)))
        assert GAME.store(GAME.restore(setup.content.built, stored)) == stored


def as_seen(view):
    return view.to_act, view.prompt, view.params, view.actions, view.board, view.hand


@FEW
@given(PACKS)
def test_whatever_the_rival_may_hold_a_seat_sees_the_same_and_waits_for_the_same(pack):
    setup, rng = setup_of(pack), Rng(pack[0])
    driver = Driver.start(setup, SeededChance(rng.copy()), discreet=True)
    for prompt in prompts(driver, pack[0], "random"):
        for seat in (0, 1):
            view = driver.view(seat)
            other = view.imagine(rng)
            invariants.check(other.state)
            assert as_seen(View(setup, other, seat)) == as_seen(view)
            # Between people, a private prompt is never answered for its seat.
            assert other.prompt.private() == prompt.private()
            assert prompt.private() or other.prompt.options() == prompt.options()
