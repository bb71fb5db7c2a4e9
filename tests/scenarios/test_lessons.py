import pytest

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.games import GAME_IDS
from arbitro.scenarios.format import parse_scenario
from arbitro.scenarios.lessons import Lesson, lessons_of
from arbitro.scenarios.run import Run

EVERY = [(game, lesson) for game in GAME_IDS for lesson in lessons_of(game)]

RUN_IN = """
version = 1
game = "takkure"
home = "yamato"
away = "dorikin"
position = { ball = "home:wing", home.wing = { at = [26, 3] } }
[[steps]]
say = { en = "Run.", es = "Corre." }
learner = true
near = 1000
choose = { kind = "move", player = "home:wing", to = [29000, 3000] }
[[steps]]
choose = { kind = "orders", orders = [] }
[[steps]]
learner = true
choose = { kind = "try" }
"""


@pytest.mark.parametrize(("game", "name"), EVERY)
def test_a_lesson_plays_as_written_in_both_languages(game, name):
    scenario = lessons_of(game)[name]
    assert Run(scenario).finish().surprises == []
    assert all(step.say.en and step.say.es for step in scenario.steps if step.say)
    assert any(step.learner for step in scenario.steps)


def after_running_to(x, y):
    lesson = Lesson(parse_scenario(RUN_IN), [Action("move", player="home:wing", to=[x, y])])
    assert lesson.wanted == Action("try")
    return lesson.driver.view(0).board["players"][2]["at"]


def test_the_learners_own_move_stands_if_it_is_near_enough():
    assert after_running_to(29500, 3400) == [29500, 3400]


def test_a_near_move_that_would_break_the_lesson_gives_way_to_the_scripts():
    assert after_running_to(28100, 3000) == [29000, 3000]


def test_another_choice_is_refused_by_the_rules_first_and_then_by_the_lesson():
    with pytest.raises(IllegalActionError, match="T22"):
        after_running_to(2000, 3000)
    with pytest.raises(IllegalActionError, match="something else"):
        after_running_to(26000, 5000)
    with pytest.raises(IllegalActionError, match="something else"):
        Lesson(parse_scenario(RUN_IN), [None])
