"""Pairings, by their properties and against every other possible pairing."""

import random
from collections import Counter
from itertools import combinations

import pytest

from arbitro.club import swiss
from arbitro.club.results import Entry, Result
from tests.club.support import event, joins, pair


def every_pairing(names):
    if not names:
        yield []
        return
    first, *rest = names
    for rival in rest:
        for others in every_pairing([name for name in rest if name != rival]):
            yield [(first, rival), *others]


class Judge:
    """The documented order of faults, counted from the rows and not by the code under test."""

    def __init__(self, entries, active, pairing):
        self.points, self.byes, self.met, self.sides = Counter(), Counter(), Counter(), Counter()
        self.last = {}
        for row in entries:
            if row.result == "bye":
                self.byes[row.home] += 1
                self.points[row.home] += 3
            elif row.away:
                self.met[frozenset(row.players)] += 1
                self.sides.update({row.home: 1, row.away: -1})
                self.last |= {row.home: "home", row.away: "away"}
                self.points[row.home] += {"home": 3, "draw": 1, "away": 0}[row.result]
                self.points[row.away] += {"home": 0, "draw": 1, "away": 3}[row.result]
        self.from_bottom = [one.name for one in pairing.standings if one.name in active][::-1]

    def seating(self, home, away):
        imbalance = (self.sides[home] + 1) ** 2 + (self.sides[away] - 1) ** 2
        return imbalance, (self.last.get(home) == "home") + (self.last.get(away) == "away")

    def faults(self, pairs, bye):
        meetings = [self.met[frozenset(two)] for two in pairs]
        seatings = [self.seating(*two) for two in pairs]
        return (
            self.byes[bye],
            sum(map(bool, meetings)),
            self.from_bottom.index(bye) if bye else 0,
            sum(meetings),
            sum((self.points[home] - self.points[away]) ** 2 for home, away in pairs),
            *map(sum, zip(*seatings, strict=True)),
        )

    def best(self):
        names = self.from_bottom
        return min(
            self.faults([min(two, two[::-1], key=lambda t: self.seating(*t)) for two in pairs], bye)
            for bye in (names if len(names) % 2 else [None])
            for pairs in every_pairing([name for name in names if name != bye])
        )


@pytest.mark.parametrize("size", range(2, 9))
def test_no_other_pairing_is_better(size):
    for seed in range(6):
        for entries, active, pairing in event(seed, size, size + 2, churn=0.1 * seed):
            judge = Judge(entries, active, pairing)
            assert judge.faults(pairing.pairs, pairing.bye) == judge.best()
            assert pairing.rematches == [two for two in pairing.pairs if judge.met[frozenset(two)]]


@pytest.mark.parametrize("size", [15, 32, 71])
def test_an_event_with_comings_and_goings(size):
    for number, (entries, active, pairing) in enumerate(event(size, size, 7, churn=0.9), 1):
        judge = Judge(entries, active, pairing)
        assert pairing.round == number
        assert sorted(name for row in pairing.entries for name in row.players) == sorted(active)
        assert not any(judge.met[frozenset(two)] for two in pairing.pairs)
        lowest = next(name for name in judge.from_bottom if not judge.byes[name])
        assert pairing.bye == (lowest if len(active) % 2 else None)
        assert all(judge.sides[home] <= judge.sides[away] for home, away in pairing.pairs)
        assert all(one.points == judge.points[one.name] for one in pairing.standings)
        random.Random(number).shuffle(entries)
        assert pair(entries) == pairing


def test_near_neighbours_pair_scores_as_closely_as_the_whole_field(monkeypatch):
    rounds = list(event(1, 81, 6))
    monkeypatch.setattr(swiss, "WHOLE_FIELD", 81)
    for entries, active, near in rounds:
        judge, whole = Judge(entries, active, near), pair(entries)
        assert judge.faults(near.pairs, near.bye)[:5] == judge.faults(whole.pairs, whole.bye)[:5]


@pytest.mark.parametrize("size", [7, 8, 9])
def test_the_search_widens_until_it_avoids_a_rematch(monkeypatch, size):
    monkeypatch.setattr(swiss, "WHOLE_FIELD", 0)
    monkeypatch.setattr(swiss, "_REACH", 1)
    for entries, active, pairing in event(size, size, size + 1):
        judge = Judge(entries, active, pairing)
        assert judge.faults(pairing.pairs, pairing.bye)[:3] == judge.best()[:3]


def test_the_bye_moves_up_to_avoid_a_rematch():
    entries = [*joins("ABC"), Entry(1, "A", "B", Result.DRAW)]
    pairing = pair(entries)
    assert pairing.standings[-1].name == "C"
    assert (pairing.bye, pairing.rematches) == (pairing.standings[1].name, [])


def test_leaders_who_have_all_met_play_down_the_field():
    leaders = [f"L{number}" for number in range(12)]
    meetings = enumerate(combinations(leaders, 2), 1)
    entries = joins(leaders) + [Entry(number, *two, Result.DRAW) for number, two in meetings]
    pairing = pair(entries + joins([f"N{number}" for number in range(60)], 66))
    assert (len(pairing.pairs), pairing.rematches) == (36, [])


def test_the_first_bye_does_not_follow_the_alphabet():
    byes = {pair(joins(["Ana", "Zoe", f"Max {number}"])).bye for number in range(20)}
    assert {"Ana", "Zoe"} <= byes
