"""The next round of a Swiss event, as a maximum-weight matching."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from arbitro.club.history import History
from arbitro.club.results import Entry, Result
from arbitro.club.standings import Scoring, Standing, standings
from arbitro.core.authoring.problems import Problem, ProblemsError, refusal

WHOLE_FIELD = 64
"""Up to this many players, every possible pair is weighed."""
_REACH = 10
"""In a larger field, how many new rivals above him and below him a player is offered at first."""

Edge = tuple[int, int]


@dataclass(frozen=True)
class Pairing:
    round: int
    pairs: list[tuple[str, str]]
    """Home and away, from the top table down."""
    bye: str | None
    rematches: list[tuple[str, str]]
    standings: list[Standing]

    @property
    def entries(self) -> list[Entry]:
        matches = [Entry(self.round, home, away) for home, away in self.pairs]
        return [*matches, Entry(self.round, self.bye, result=Result.BYE)] if self.bye else matches


class _Cost(NamedTuple):
    """What is wrong with a pair or a bye. Any amount of one outweighs all of those after it."""

    rematch: int = 0
    bye_above_lowest: int = 0
    earlier_meetings: int = 0
    score_gap: int = 0
    side_imbalance: int = 0
    side_repeated: int = 0


def pair_round(history: History, scoring: Scoring) -> Pairing:
    """Raises `ProblemsError` while a match has no result, or with fewer than two players."""
    if history.unfinished:
        raise ProblemsError(_in_progress(entry) for entry in history.unfinished)
    ranked = standings(history, scoring)
    players = [each for each in ranked if each.active]
    if len(players) < 2:
        raise refusal("club-too-few-players", history.entries[0].file)
    ranks = {each.name: rank for rank, each in enumerate(players)}
    number = history.rounds + 1
    matched = _match(players)
    matched.sort(key=lambda pair: min(ranks[each.name] for each in pair))
    seated = [
        _seat(*sorted(pair, key=lambda each: ranks[each.name]), higher_home=table % 2 == 0)
        for table, pair in enumerate(matched)
    ]
    pairs = [(home.name, away.name) for home, away in seated]
    bye = next(iter(ranks.keys() - {name for pair in pairs for name in pair}), None)
    rematches = [(home.name, away.name) for home, away in seated if away.name in home.rivals]
    return Pairing(number, pairs, bye, rematches, ranked)


def _in_progress(match: Entry) -> Problem:
    params = {"round": match.round, "home": match.home, "away": match.away}
    return Problem("club-in-progress", params, match.file, match.line)


def _seat(higher: Standing, lower: Standing, *, higher_home: bool) -> tuple[Standing, Standing]:
    """Home goes to whoever is owed it. Between equals, it alternates from table to table."""
    if _sides(higher) != _sides(lower):
        higher_home = _sides(higher) < _sides(lower)
    return (higher, lower) if higher_home else (lower, higher)


def _sides(player: Standing) -> tuple[int, int]:
    return player.side_balance, player.last_side


def _pair_cost(one: Standing, other: Standing) -> _Cost:
    meetings = one.rivals[other.name]
    home, away = _seat(one, other, higher_home=True)
    # Squares, so that two small gaps are better than one large one.
    return _Cost(
        rematch=min(meetings, 1),
        earlier_meetings=meetings,
        score_gap=int(100 * (one.points - other.points)) ** 2,
        side_imbalance=(home.side_balance + 1) ** 2 + (away.side_balance - 1) ** 2,
        side_repeated=(home.last_side == 1) + (away.last_side == -1),
    )


def _match(ranked: list[Standing]) -> list[tuple[Standing, Standing]]:
    """A bye is a match against one more node, which only those with the fewest byes may meet.

    Weighing all 32,640 pairs of 256 players is too slow, so a large field tries near neighbours
    first, and looks further only if that needs a rematch or moves the bye.
    """
    players = _spread_by_side(ranked)
    bye = len(players)
    byes: dict[Edge, _Cost] = {}
    if len(players) % 2:
        nodes = {each.name: node for node, each in enumerate(players)}
        fewest = min(each.byes for each in players)
        due = [each for each in reversed(ranked) if each.byes == fewest]
        byes = {(nodes[each.name], bye): _Cost(bye_above_lowest=up) for up, each in enumerate(due)}

    reach = _REACH if len(players) > WHOLE_FIELD else len(players)
    while True:
        whole = reach >= len(players)
        edges = combinations(range(len(players)), 2) if whole else _near_edges(players, reach)
        costs = {(a, b): _pair_cost(players[a], players[b]) for a, b in edges} | byes
        chosen = _cheapest_matching(costs)
        complete = 2 * len(chosen) >= len(players)
        if whole or (complete and not any(costs[edge].bye_above_lowest for edge in chosen)):
            return [(players[a], players[b]) for a, b in chosen if b != bye]
        reach *= 4


def _spread_by_side(ranked: list[Standing]) -> list[Standing]:
    """By points, with those owed each side spread evenly, so that each has the others near him."""
    kinds = [(each.points, _sides(each)) for each in ranked]
    sizes = Counter(kinds)
    seen: Counter[object] = Counter()
    positions = {}
    for each, kind in zip(ranked, kinds, strict=True):
        positions[each.name] = -each.points, (seen[kind] + 0.5) / sizes[kind]
        seen[kind] += 1
    return sorted(ranked, key=lambda each: positions[each.name])


def _near_edges(players: list[Standing], reach: int) -> list[Edge]:
    def offered(node: int, others: range) -> Iterator[Edge]:
        left = reach
        for other in others:
            if players[other].name in players[node].rivals:
                # Neighbours who have all met compete for the same new rivals, so they need more.
                left += 1
                continue
            yield min(node, other), max(node, other)
            left -= 1
            if not left:
                return

    edges: set[Edge] = set()
    for node in range(len(players)):
        edges.update(offered(node, range(node + 1, len(players))))
        edges.update(offered(node, range(node - 1, -1, -1)))
    return sorted(edges)


def _cheapest_matching(costs: dict[Edge, _Cost]) -> list[Edge]:
    """The cheapest of the matchings that have the most pairs."""
    import networkx

    # Each part of a cost is one digit of a whole number, in a base that no total can reach.
    nodes = len({node for edge in costs for node in edge})
    bases = [nodes * max(part) + 1 for part in zip(*costs.values(), strict=True)]
    graph: networkx.Graph[int] = networkx.Graph()
    for edge, cost in costs.items():
        total = 0
        for base, part in zip(bases, cost, strict=True):
            total = total * base + part
        graph.add_edge(*edge, weight=total)
    return sorted((min(edge), max(edge)) for edge in networkx.min_weight_matching(graph))
