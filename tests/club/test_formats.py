"""Whole events in each format, as the server keeps them, with no server."""

import random
from collections import Counter
from copy import deepcopy
from itertools import combinations

import pytest

from arbitro.club.reading import read_results
from arbitro.club.writing import results_csv
from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.basics import NOBODY
from arbitro.core.errors import ArbitroError
from arbitro.core.events import Event as MatchEvent
from arbitro.core.language import LANGUAGES, say
from arbitro.games import GAME_IDS, find_game
from arbitro.server.events import board, importing, online, roster, rounds
from arbitro.server.events.event import Event, Settings
from tests.support.matches import new_match


def new_event(format, size, **settings):
    rules = Settings(name="Copa", game="kumite", format=format, by_lot=False, **settings)
    event = Event("id", "boss", None, "secret", rules)
    for number in range(1, size + 1):
        roster.add(event, f"P{number}")
    return event


def pair(event):
    rounds.pair(event, event.round + 1, lot=1)


def entrant(event, name):
    return next(each for each in event.seeded if each.name == name)


def matches(event, number=None):
    rows = map(event.entry, event.pairings.values())
    return [row.players for row in rows if row.away and number in (None, row.round)]


def beats(event, winner, loser):
    [pairing] = [p for p in event.pairings.values() if {*event.entry(p).players} == {winner, loser}]
    event.set_result(
        pairing, "home" if event.entry(pairing).home == winner else "away", "organiser"
    )
    rounds.settle(event)


def imported(event, text):
    importing.with_file(event, f"round,home,away,result\n{text}".encode(), "a.csv")
    rounds.settle(event)
    return event


@pytest.mark.parametrize("legs", [1, 2])
def test_a_league_has_each_pair_meet_in_the_fewest_rounds_with_even_sides(legs):
    for size in [*range(2, 13), 21]:
        event = new_event("league", size, legs=legs)
        while rounds.obstacle(event) is None:
            pair(event)
        names = [each.name for each in event.seeded]
        assert Counter(map(frozenset, matches(event))) == {
            frozenset(two): legs for two in combinations(names, 2)
        }
        assert event.round == legs * (size - 1 + size % 2)
        sides = Counter(home for home, _ in matches(event))
        sides.subtract(away for _, away in matches(event))
        assert max(map(abs, sides.values())) <= (2 - legs) * (1 - size % 2)


def test_a_latecomer_to_a_league_meets_everybody_and_resting_scores_nothing():
    event = new_event("league", 5)
    pair(event), pair(event)
    roster.add(event, "Late")
    while rounds.obstacle(event) is None:
        pair(event)
    assert len(set(map(frozenset, matches(event)))) == len(matches(event)) == 15
    assert event.round == 7
    assert all(pairing.away for pairing in event.pairings.values())


def test_the_best_seeds_get_the_byes_and_a_correction_redraws_what_follows():
    event = new_event("knock-out", 6)
    pair(event)
    assert matches(event) == [("P4", "P5"), ("P3", "P6")]
    beats(event, "P5", "P4"), beats(event, "P3", "P6")
    beats(event, "P5", "P1"), beats(event, "P2", "P3"), beats(event, "P5", "P2")
    assert rounds.is_over(event)
    assert "Winner: P5" in board.render(event, 3, "en")

    beats(event, "P4", "P5")
    assert [event.entry(pairing).players for pairing in event.pending] == [("P1", "P4")]
    assert [(each.round, each.after, each.cause) for each in event.corrections.values()] == [
        (1, "home", "organiser"),
        (2, None, "bracket"),
        (3, None, "bracket"),
    ]
    assert ("P2", "P3") in matches(event, 2)


def test_one_who_drops_loses_only_what_he_has_not_played():
    event = new_event("swiss", 4)
    pair(event)
    first, second = event.pending
    event.report(first, 0, "home")
    for pairing in (first, second):
        roster.drop(event, event.entrants[pairing.home])
    assert (first.result, second.result, second.source) == (None, "away", "walkover")
    roster.drop(event, roster.add(event, "Mistake"))
    assert len(event.entrants) == 4


def test_a_ladder_repeats_a_rung_until_it_is_won():
    event = new_event("ladder", 1)
    roster.add_bots(event, ["standard", "novice"], {"a": "Ana", "b": "Bo"}, "es")
    with pytest.raises(ArbitroError, match="one person"):
        roster.add(event, "Other")
    pair(event)
    for result in ("draw", "home", "home", "away"):
        event.set_result(event.pending[0], result, "online")
        rounds.settle(event)
    easy, hard = "Bo (Bot Novato)", "Ana (Bot Normal)"
    assert matches(event) == [("P1", easy), (easy, "P1"), ("P1", easy), (hard, "P1")]
    assert rounds.is_over(event)


def _change_at_random(event, rng):
    someone = rng.choice(event.seeded)
    pairings = [pairing for pairing in event.pairings.values() if pairing.away]
    deed = rng.choice(["pair"] * 3 + ["play"] * 8 + ["correct", "drop", "back", "join", "unpair"])
    if deed == "pair":
        pair(event)
    elif deed == "play" and event.pending:
        event.set_result(rng.choice(event.pending), rng.choice(["home", "away", "draw"]), "players")
    elif deed == "correct" and pairings:
        event.set_result(rng.choice(pairings), rng.choice(["home", "away", None]), "organiser")
    elif deed == "drop" and len(event.entrants) > 2:
        roster.drop(event, someone)
    elif deed == "back":
        roster.bring_back(event, someone)
    elif deed == "join":
        roster.add(event, f"Late {event.last_number}")
    elif deed == "unpair":
        rounds.unpair(event, event.round)


@pytest.mark.parametrize("format", ["swiss", "league", "knock-out"])
def test_whatever_happens_the_event_is_a_valid_results_file_that_imports_as_itself(format):
    for seed in range(15):
        rng = random.Random(seed)
        event = new_event(format, rng.randint(2, 9))
        for _ in range(rng.randint(10, 70)):
            changed = deepcopy(event)
            try:
                _change_at_random(changed, rng)
            except ArbitroError:
                continue
            event = changed
            rounds.settle(event)
        data = results_csv(event.entries(), rng.choice(LANGUAGES))
        assert read_results(data, "a.csv").active == event.history().active, seed
        for target in (deepcopy(event), new_event(format, 0)):
            importing.with_file(target, data, "a.csv")
            rounds.settle(target)
            assert target.history().entries == event.history().entries, seed
        assert board.render(event, event.round, rng.choice(LANGUAGES))


def test_an_import_adds_and_corrects_but_never_takes_away():
    event = imported(new_event("swiss", 2), "0,Eva,,join\n0,Fran,,join\n1,p1,eva,\n1,P2,Fran,draw")
    imported(event, "1,Eva,P1,home\n1,P2,Fran,")
    assert [pairing.result for pairing in event.pairings.values()] == ["away", "draw"]
    imported(event, "1,P2,Fran,Fran")
    [correction] = event.corrections.values()
    assert (correction.before, correction.after, correction.cause) == ("draw", "away", "file")


@pytest.mark.parametrize(
    ("format", "rows", "code"),
    [
        ("league", "2,P1,P2,home\n2,P3,P1,home", "club-plays-twice"),
        ("league", "\n1,P1,P44,home", "club-never-joined"),
        ("league", "\n1,P1,P2,home", "event-row-clashes"),
        ("league", "\n5,Eva,,join", "event-row-too-late"),
        ("knock-out", "\n1,P1,P4,draw", "event-needs-winner"),
        ("knock-out", "1,P1,P4,home\n2,P4,P2,home", "event-row-not-paired"),
        ("knock-out", "\n0,Eva,,join", "event-bracket-drawn"),
    ],
)
def test_a_row_that_does_not_fit_the_event_is_refused_with_its_line(format, rows, code):
    event = new_event(format, 4)
    pair(event)
    with pytest.raises(ProblemsError) as raised:
        imported(event, rows)
    assert {(each.code, each.line) for each in raised.value.problems} == {(code, 3)}
    assert all(raised.value.message(language) for language in LANGUAGES)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_drawn_knock_out_goes_to_the_first_to_score(game_id):
    game = find_game(game_id)
    code = {"kumite": "kumite-hit", "takkure": "takkure-try"}[game_id]
    scores = [MatchEvent(code, "", {"seat": seat}) for seat in (1, 0, 0)]
    opening = new_match(game, 1).events
    assert (game.first_to_score(opening + scores), game.first_to_score(opening)) == (1, NOBODY)
    assert "ruling" in say("en", f"{game_id}-knock-out-draw")

    for seat, result in ((1, "away"), (NOBODY, "home")):
        event = new_event("knock-out", 2)
        pair(event)
        [final] = event.pending
        online.decide(event, final, NOBODY, seat, "online")
        assert (final.result, final.source) == (result, "ruling")
