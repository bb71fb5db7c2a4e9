import json
import re
from xml.etree import ElementTree

import pytest

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.language import LANGUAGES, say
from tests.support.matches import new_match, played, prompts
from tests.support.raw_ids import raw_ids


def is_plain_json(value):
    return json.loads(json.dumps(value)) == value


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_prompt_and_action_has_words_and_shows_no_raw_id(game, bot, language):
    def worded(code, params):
        text = say(language, code, params, names)
        return text and raw_ids(text) == []

    for seed in range(50, 53):
        driver = new_match(game, seed)
        names = driver.setup.glossary(language)
        for prompt in prompts(driver, seed, bot):
            params = {"seat": prompt.seat, **prompt.params()}
            assert worded(f"{game.id}-prompt-{prompt.kind}", params)
            for action in {action.kind: action for action in prompt.options()}.values():
                assert worded(f"{game.id}-action-{action.kind}", action.args)
        for event in driver.events:
            for seat in {NOBODY, event.owner}:
                seen = event.seen_by(seat)
                assert worded(seen["code"], seen["params"])
            for modifier in event.params.get("modifiers", []):
                assert worded(modifier["code"], modifier["params"])


def test_events_are_plain_json_cite_a_rule_and_tell_of_every_die(game, bot):
    driver = played(game, 53, bot)
    assert all(is_plain_json(event.to_json()) for event in driver.events)
    assert all(re.fullmatch(r"[A-Z]\d+", event.rule) for event in driver.events)
    rolled = [face for answer in driver.inputs if isinstance(answer, list) for face in answer]
    told = [face for event in driver.events for face in event.params.get("dice", [])]
    assert sorted(told) == sorted(rolled)


def test_the_page_can_show_every_prompt_and_preview_its_actions(game, bot):
    driver = new_match(game, 54)
    for count, prompt in enumerate(prompts(driver, 54, bot)):
        view = driver.view(prompt.seat)
        assert is_plain_json([view.board, view.hand, view.params, game.controls(view)])
        assert is_plain_json(game.preview(view, view.actions[count % len(view.actions)]))


def test_every_position_draws_itself(game):
    driver = new_match(game, 55)
    for count, _ in enumerate(prompts(driver, 55)):
        if count < 10 or count % 10 == 0:
            view = driver.view((HOME, AWAY, NOBODY)[count % 3])
            assert str(view)
            assert view.text("es")
            assert ElementTree.fromstring(view._repr_svg_()).tag.endswith("svg")
