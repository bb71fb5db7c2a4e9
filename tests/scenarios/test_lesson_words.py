"""Each lesson's words, against the position that is on the board while they are read."""

import re

import pytest

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.games import GAME_IDS
from arbitro.scenarios.lessons import Lesson, lessons_of
from tests.scenarios.claims import CLAIMS
from tests.scenarios.stops import stops

EVERY = [(game, lesson) for game in GAME_IDS for lesson in lessons_of(game)]
SLIPS = [(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1), (0, -1), (-0.5, 0.5)]


def figures(text):
    return sorted(re.findall(r"(?<![\w])[a-hKT]?\d+", text))


@pytest.mark.parametrize(("game", "name"), EVERY)
def test_what_a_lesson_says_is_true_however_loosely_it_was_followed(game, name):
    scenario, claims = lessons_of(game)[name], CLAIMS[game][name]
    for slip in SLIPS if any(step.near or step.free for step in scenario.steps) else SLIPS[:1]:
        found = {
            words: holds(stop)
            for stop in stops(scenario, slip)
            for words, holds in claims.items()
            if words in stop.text
        }
        assert [words for words in claims if not found.get(words)] == [], slip


@pytest.mark.parametrize(("game", "name"), EVERY)
def test_every_text_with_a_figure_is_checked_and_both_languages_give_the_same(game, name):
    for step in filter(lambda step: step.say, lessons_of(game)[name].steps):
        assert figures(step.say.en) == figures(step.say.es)
        if any(figure[0] not in "KT" for figure in figures(step.say.en)):
            assert any(words in step.say.en for words in CLAIMS[game][name]), step.say.en


@pytest.mark.parametrize(("game", "name"), EVERY)
def test_both_languages_name_the_same_players_and_cards(game, name):
    scenario = lessons_of(game)[name]
    english, spanish = (scenario.setup.glossary(language) for language in ("en", "es"))
    for step in filter(lambda step: step.say, scenario.steps):
        for kind in ("player", "card", "play"):
            for key, called in english.get(kind, {}).items():
                if re.search(rf"(?<=[a-z,] |\*\*){called}\b(?![ -][A-Z])", step.say.en):
                    assert spanish[kind][key] in step.say.es


@pytest.mark.parametrize("orders", [[], [{"player": "home:isamu", "do": "press"}]])
def test_orders_without_the_one_that_is_being_taught_are_refused(orders):
    lesson = Lesson(lessons_of("takkure")["defence"], [None])
    with pytest.raises(IllegalActionError, match="something else"):
        lesson.reply(Action("orders", orders=orders))
    lesson.reply(lesson.driver.prompt.default())
    assert not lesson.adjusted
    lesson.reply(None)
    with pytest.raises(IllegalActionError, match="something else"):
        lesson.reply(Action("orders", orders=orders))
