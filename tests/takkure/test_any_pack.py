"""Matches with generated packs: they end, keep the invariants, and give no hidden card away."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from arbitro.bots import make_bot
from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.words import Kind
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.takkure.content.schema import CARD_FACTS, WORDS
from tests.abilities.strategies import abilities, assert_complete, assert_reads_and_writes
from tests.support.matches import stored
from tests.takkure.invariants import check
from tests.takkure.pitch import GAME, PROFILES, content, named

SEEDED = settings(
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)
SMALL = {"pitch_length": 20, "pitch_width": 12, "try_line": 2, "kick_off_line": 2}
MOMENTS = ["activation", "defence", "roll", "failure"]
EFFECTS = sorted(word.name for word in WORDS.words.values() if word.adjusts)
MOST_DECISIONS = 3000


def test_every_word_has_its_messages_and_a_name_of_its_own():
    assert_complete(WORDS)


@settings(SEEDED, max_examples=60)
@given(abilities(WORDS, CARD_FACTS, settled=True))
def test_any_ability_is_worded_and_survives_every_written_form(written):
    assert_reads_and_writes(WORDS, written, CARD_FACTS)


def adjustment(rng):
    """Any effect that changes the match, on anybody."""
    word = WORDS.words[rng.choice(EFFECTS)]
    effect = {"word": word.name}
    for param in word.params:
        if param.kind == "selector":
            effect[param.name] = rng.choice(["you", "carrier", "nearest(rivals)", "nearest(mates)"])
        elif param.required:
            effect[param.name] = rng.choice(param.options)
    return effect


def eventful(rng, facts=()):
    """Generated abilities often do nothing, so these have no condition."""
    triggers = [w.name for w in WORDS.fitting(Kind.TRIGGER) if not w.builtin]
    trigger, effects = rng.choice(triggers), [adjustment(rng), adjustment(rng)]
    if trigger != "at_will" and "who" in WORDS.words[trigger].places and rng.below(2):
        trigger += "(everybody)"
        if "who" in effects[0]:
            effects[0]["who"] = "that"
    if not facts:
        return [{"when": trigger, "do": effects}]
    answers = trigger.endswith(")") or (trigger != "at_will" and rng.below(2))
    window = [{"when": f"to_play({trigger})"}] if answers else []
    return [*window, {"when": "play", "do": effects}]


def pack_of(cards, skills, rng):
    cards = cards + [eventful(rng, CARD_FACTS) for _ in range(4)]
    skills = skills + [eventful(rng) for _ in range(3)]
    stats = {
        f"{side}:{position}": {"skills": [f"s{rng.below(len(skills))}"], "body": 2}
        for side in ("home", "away")
        for position in PROFILES
    }
    script = [adjustment(rng), "run(first, 3)", adjustment(rng), "pass(carrier, first)"]
    overlay = content(("pack", "grit"), stats, rules=SMALL | {"time_levels": 2, "halves": 1})
    overlay["teams"]["a"]["abilities"] += eventful(rng)
    overlay["skills"] = {
        f"s{n}": named("S", kind="innate", abilities=one) for n, one in enumerate(skills)
    }
    overlay["cards"] = {
        f"c{n}": named("C", moment=rng.choice(MOMENTS), copies=1 + n % 2, abilities=one)
        for n, one in enumerate(cards)
    }
    overlay["plays"] = {
        "scripted": named("P", abilities=[{"when": "play", "do": script}]),
        "bare": named("P", abilities=[{"when": "play", "do": [adjustment(rng)]}]),
    }
    return GAME.load(overlaid(GAME.house.data | {"cards": {}, "plays": {}}, overlay))


def inspect(driver, rng):
    """Whatever the hidden cards are, every seat imagines the same prompt and the same events."""
    prompt, log = driver.prompt, driver.events[driver.position.checkpoint.events :]
    for seat in (0, 1, NOBODY):
        world = driver.view(seat).imagine(rng, log=True)
        assert (world.prompt.kind, world.prompt.seat) == (prompt.kind, prompt.seat)
        assert [e.seen_by(seat) for e in world.state.log.events] == [e.seen_by(seat) for e in log]
    view, names = driver.view(prompt.seat), driver.setup.glossary("es")
    action = rng.choice(view.actions)
    assert prompt.accept(Action.from_json(action.to_json())) == action
    assert GAME.controls(view)["suggestion"]
    assert GAME.preview(view, action)["action"]
    assert GAME.describe(view, action, "es")
    code = prompt.kind if is_ability(prompt.kind) else f"takkure-prompt-{prompt.kind}"
    assert say("es", code, {"seat": prompt.seat, **prompt.params()}, names)
    saved = GAME.store(driver.position.checkpoint.state)
    assert GAME.store(GAME.restore(driver.setup.content.built, saved)) == saved


def play_out(loaded, seed, bot):
    rng = Rng(seed)
    driver = Driver.start(Setup(loaded, ("h", "a")), SeededChance(rng), discreet=True)
    player = make_bot(GAME, bot, seed)
    for count in range(MOST_DECISIONS):
        if driver.prompt is None:
            break
        if not is_ability(driver.prompt.kind) and not driver.position.inputs:
            check(driver.state)
        if count % 5 == 0:
            inspect(driver, rng)
        driver.apply(player.choose(driver.view(driver.prompt.seat)))
    assert driver.state.over
    again = Driver.resume(driver.setup, driver.origin, driver.inputs, driver.events, Chance())
    assert stored(again) == stored(driver)
    for language in LANGUAGES:
        names = driver.setup.glossary(language)
        assert all(say(language, event.code, event.params, names) for event in driver.events)
        assert GAME.catalogue(loaded.built, language)


@pytest.mark.parametrize(("bot", "packs"), [("random", 25), ("standard", 8)])
def test_a_match_with_any_pack_ends_and_hides_what_is_hidden(bot, packs):
    @settings(SEEDED, max_examples=packs)
    @given(
        st.lists(abilities(WORDS, CARD_FACTS), min_size=2, max_size=2),
        st.lists(abilities(WORDS), min_size=2, max_size=2),
        st.integers(0, 10_000),
    )
    def plays(cards, skills, seed):
        play_out(pack_of(cards, skills, Rng(seed)), seed, bot)

    plays()
