"""A whole match reviewed."""

import json
import math
import pickle
import re
from contextlib import suppress
from statistics import fmean, stdev

import pytest

from arbitro.cli import main
from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.chance import SeededChance
from arbitro.core.errors import RecordError
from arbitro.core.flow import Roll
from arbitro.core.language import LANGUAGES
from arbitro.core.record import Record
from arbitro.core.rng import Rng
from arbitro.games import find_game, find_reviewer
from arbitro.review import swings
from arbitro.review.analysis import review_of, tasks
from arbitro.review.comparing import Gap
from arbitro.review.hands import hands_of
from arbitro.review.hints import advise
from arbitro.review.judging import is_clear, is_likely
from arbitro.review.playouts import Dice
from arbitro.review.timeline import Timeline
from tests.releases import stored
from tests.review.support import conceded, last_round, play
from tests.support.matches import new_match, prompts

END_TURN = Action("end-turn")


def luck_of(record):
    timeline = Timeline(record)
    scores = [swings.scores_at(timeline, index) for index in range(len(timeline.decisions))]
    return sum(
        each.change for each in swings.swings_of(timeline, scores)[1] if each.cause == "roll"
    )


def test_the_command_keeps_its_contract_and_the_swings_add_up(game, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(swings, "PLAYOUTS", 2)
    monkeypatch.setattr(find_reviewer(game), "playouts", 3)
    record = conceded(play(game, 1, 12), seat=1)
    (tmp_path / "match.json").write_text(record.dumps(), encoding="utf-8")
    assert main(["review", str(tmp_path / "match.json"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)

    assert len(found["chance"]) == 12 + 1
    assert found["chance"][-1] == 1
    assert all(0 <= chance <= 1 for chance in found["chance"])
    assert found["error"].keys() == {"home", "away"}
    by_cause = {
        cause: sum(swing["change"] for swing in found["swings"] if swing["cause"] == cause)
        for cause in ("roll", "decision")
    }
    assert found["luck"] == pytest.approx(by_cause["roll"])
    assert found["start"] + sum(by_cause.values()) == pytest.approx(1)


def test_luck_averages_zero(game, monkeypatch):
    monkeypatch.setattr(swings, "PLAYOUTS", 2)
    matches, decisions = {"kumite": (12, 16), "takkure": (8, 16)}[game]
    lucks = [luck_of(Record.of(play(game, seed, decisions))) for seed in range(matches)]
    assert stdev(lucks) > 0.01
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / math.sqrt(matches)


def test_the_luck_of_one_attack_averages_zero_closely():
    """Here the dice settle the match, so a bias has nowhere to hide."""
    records = [last_round(Action("play", card="jab"), seed=seed) for seed in range(60)]
    assert len({record.winner for record in records}) > 1
    lucks = list(map(luck_of, records))
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / math.sqrt(len(lucks)) < 0.2


@pytest.mark.uncompiled
def test_loaded_dice_are_luck(monkeypatch):
    class Loaded(SeededChance):
        def roll(self, request):
            fair = request.kind not in ("dex", "ref", "res")
            return (
                super().roll(request)
                if fair
                else [6 if request.seat == HOME else 1] * request.count
            )

    monkeypatch.setattr(swings, "PLAYOUTS", 4)
    assert luck_of(Record.of(play("kumite", 1, 500, chance=Loaded(Rng(1))))) > 0.25


def test_the_dice_of_the_playouts_fall_evenly_and_repeat():
    request = Roll(HOME, "dex", "K1", 2, 6)
    rolls = [Dice(7, 12).answer(request, 1, playout) for playout in range(12)]
    for die in zip(*rolls, strict=True):
        assert sorted(die) == sorted([1, 2, 3, 4, 5, 6] * 2)
    assert any(first != second for first, second in rolls)


def test_a_blunder_is_found_with_the_better_choice_and_its_reason():
    review = review_of(Timeline(last_round(END_TURN)))
    [moment] = review.moments
    assert (moment.seat, moment.played.chance, review.chance) == ("home", 0, [0])
    assert moment.loss == review.error.home > 0.5
    assert (review.luck, review.error.away) == (0, 0)
    assert moment.better.actions[0]["kind"] == "play"
    assert "You win within this round" in moment.reason["en"]
    assert "acierta un" in moment.better.text["es"]
    assert moment.played.picture != moment.better.picture
    assert review.verdict["en"] == "Goro Hayashi won by making better decisions."


def test_a_decision_is_judged_without_the_rivals_cards():
    first, second = (
        review_of(Timeline(last_round(END_TURN, rivals_card=card))).moments[0] for card in (0, -1)
    )
    assert (first.loss, first.better, first.reason) == (second.loss, second.better, second.reason)


def test_a_good_decision_is_no_mistake_however_the_dice_fall():
    best = Action.from_json(review_of(Timeline(last_round(END_TURN))).moments[0].better.actions[0])
    lost = next(r for seed in range(99) if (r := last_round(best, seed=seed)).winner == "away")
    review = review_of(Timeline(lost))
    assert review.luck < -0.1
    assert all(moment.decision > 0 for moment in review.moments)


def test_a_difference_within_the_noise_is_no_mistake():
    assert is_clear(Gap(0.6, 0.5, error=0.02), 0.03)
    assert not is_clear(Gap(0.6, 0.5, error=0.04), 0.03)
    assert not is_clear(Gap(0.52, 0.5, error=0), 0.03)
    assert not is_likely(Gap(0.6, 0.5, error=0.07))


@pytest.mark.parametrize(
    ("language", "line"), [("en", "Better (wins"), ("es", "Se jugó (gana 0 %)")]
)
def test_the_command_is_readable(tmp_path, capsys, language, line):
    (tmp_path / "match.json").write_text(last_round(END_TURN).dumps(), encoding="utf-8")
    assert main(["review", str(tmp_path / "match.json"), "--lang", language]) == 0
    assert line in capsys.readouterr().out


def test_a_record_that_cannot_be_replayed_says_why(game):
    record = conceded(play(game, 1, 12))
    with pytest.raises(RecordError, match="not its choices, dice and cards"):
        Timeline(record.model_copy(update={"inputs": []}))
    with pytest.raises(RecordError, match="do not give its events"):
        Timeline(record.model_copy(update={"inputs": record.inputs[1:]}))


def test_a_released_record_is_replayed_or_says_that_the_rules_changed(game):
    refusals = []
    for data in list(stored.records(stored.RELEASES[0], game).values())[:4]:
        try:
            assert hands_of(Timeline(Record.read(data)))
        except RecordError as error:
            refusals.append(error.code)
    assert set(refusals) == {"review-other-rules"}


def test_both_hands_are_known_throughout(game):
    driver = play(game, 2, 25)
    hands, names = hands_of(Timeline(Record.of(driver))), driver.setup.glossary("es")["card"]
    for seat in range(2):
        own = [hand for hand in hands if hand.seat == seat]
        cards = find_game(game).hand(driver.state, seat)["cards"]
        assert own[0].text["es"] == "Sin cartas"
        assert own[-1].text["es"].startswith(", ".join(names[card] for card in cards))


def test_every_kind_of_action_is_worded_and_drawn(game):
    reviewer, driver, seen = find_reviewer(game), new_match(find_game(game), 3), set()
    for prompt in prompts(driver, 3):
        for action in prompt.options():
            if (prompt.kind, action.kind) not in seen:
                seen.add((prompt.kind, action.kind))
                view = driver.view(prompt.seat)
                assert all(reviewer.describe(view, [action], language) for language in LANGUAGES)
                assert reviewer.draw(view, [[action]], "es")[0].endswith("</svg>")
    assert len(seen) > 12


def test_nothing_of_the_engine_passes_between_processes():
    """Compiled, its objects do not unpickle."""
    timeline, steps, result = Timeline(last_round(END_TURN)), tasks(), None
    passed = [advise(timeline.view(timeline.decisions[0]))]
    with suppress(StopIteration):
        while task := steps.send(result):
            passed += [task.work, result := task.work(timeline)]
    assert result.moments
    assert not re.search(rb"arbitro\.(core|bots)", pickle.dumps(passed))
