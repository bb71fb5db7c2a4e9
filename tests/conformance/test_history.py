import json

import pytest

from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import IllegalActionError, RulesChangedError
from arbitro.core.patch import patched
from arbitro.core.record import Record, StoredCheckpoint, Verdict, reopen, verify
from arbitro.core.stored_view import StoredView
from tests.support.matches import new_match, played, prompts, stored


def test_a_match_resumes_at_every_prompt(game, bot):
    driver = new_match(game, 30, discreet=True)
    for prompt in prompts(driver, 30, bot):
        anchor = driver.anchor
        kept = StoredCheckpoint.model_validate_json(
            StoredCheckpoint.of(anchor, driver.setup).model_dump_json()
        )
        resumed = Driver.resume(
            driver.setup,
            kept.restored(driver.setup),
            driver.inputs[anchor.inputs :],
            driver.events[anchor.events :],
            Chance(),
            discreet=True,
        )
        assert stored(resumed) == stored(driver)
        assert (resumed.prompt.seat, resumed.prompt.kind) == (prompt.seat, prompt.kind)
        assert resumed.prompt.options() == prompt.options()
        assert resumed.can_undo(HOME) == driver.can_undo(HOME)


def test_a_view_is_the_same_after_it_has_been_json(game, bot):
    content = json.dumps(game.house.to_json())
    driver = new_match(game, 30, discreet=True)
    for prompt in prompts(driver, 30, bot):
        view = driver.view(prompt.seat)
        sent = StoredView.of(view, content).model_dump_json()
        got = StoredView.model_validate_json(sent).restored(game)
        assert (got.board, got.hand, got.actions) == (view.board, view.hand, view.actions)


def test_keeping_events_does_not_change_the_match(game, bot):
    assert played(game, 31, bot, Keep.INPUTS).inputs == played(game, 31, bot, Keep.FILM).inputs


def test_a_record_plays_back_from_its_events_alone(game):
    driver = played(game, 32, keep=Keep.FILM)
    record = Record.parse(Record.of(driver).dumps())
    board = {}
    for event in record.to_json()["events"]:
        board = patched(board, event.get("changes", []))
    assert board == game.board(driver.state)
    assert verify(record, game) == Verdict(record.winner, verified=True)


def test_a_record_that_the_rules_contradict_is_not_verified(game):
    data = Record.of(played(game, 33)).to_json()
    data["events"][len(data["events"]) // 2]["params"]["extra"] = 1
    assert verify(Record.parse(json.dumps(data)), game) == Verdict(data["winner"], verified=False)


def test_an_unfinished_record_goes_on_to_the_same_end(game):
    driver = new_match(game, 34, Keep.FILM)
    for count, _ in enumerate(prompts(driver, 34)):
        if count == 40:
            saved = Record.of(driver).dumps()
    resumed = reopen(Record.parse(saved), game, Chance())
    while resumed.request is not None:
        resumed.apply(driver.inputs[len(resumed.inputs)])
    assert Record.of(resumed).dumps() == Record.of(driver).dumps()


def test_after_a_change_of_rules_a_match_can_go_back_to_its_checkpoint(game):
    driver = new_match(game, 35, Keep.FILM)
    for count, _ in enumerate(prompts(driver, 35)):
        if count > 20 and len(driver.events) > driver.anchor.events:
            break
    record = Record.of(driver)
    record.events[-1].params["extra"] = 1
    with pytest.raises(RulesChangedError):
        reopen(record, game, Chance())
    rewound = reopen(record, game, driver.chance, rewind=True)
    for _ in prompts(rewound, 35):
        pass
    assert verify(Record.of(rewound), game).verified


def test_undo_goes_back_to_the_last_roll_draw_or_reveal_and_no_further(game):
    driver, undone = new_match(game, 36, Keep.FILM), 0
    for prompt in prompts(driver, 36):
        twin = driver.copy()
        twin.apply(prompt.options()[-1])
        chance = any(not isinstance(answer, Action) for answer in twin.inputs[len(driver.inputs) :])
        if twin.can_undo(prompt.seat):
            assert not chance
            twin.undo(prompt.seat)
            undone += 1
            assert stored(twin) == stored(driver)
            assert (twin.inputs, twin.decisions) == (driver.inputs, driver.decisions)
            assert [e.to_json() for e in twin.events[-30:]] == [
                e.to_json() for e in driver.events[-30:]
            ]
        else:
            with pytest.raises(IllegalActionError):
                twin.undo(prompt.seat)
    assert undone > 10
