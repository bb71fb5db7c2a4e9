"""The rounds of a league, in which everybody meets everybody."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from arbitro.club.results import Entry

Pair = tuple[str, str]


def _scheduled(starters: Sequence[str], number: int) -> list[Pair]:
    """By the circle method. Each later leg repeats the first, with the sides changed."""
    names = [*starters, ""] if len(starters) % 2 else list(starters)
    if not names:
        return []
    size = len(names) - 1
    leg, turn = divmod(number - 1, size)
    pairs = [(names[turn], names[-1]) if turn % 2 else (names[-1], names[turn])]
    for step in range(1, len(names) // 2):
        one, other = names[(turn + step) % size], names[(turn - step) % size]
        pairs.append((one, other) if step % 2 else (other, one))
    return [(away, home) for home, away in pairs] if leg % 2 else pairs


def owed(active: Sequence[str], matches: Sequence[Entry], legs: int) -> dict[frozenset[str], int]:
    """How many more times each pair has to meet, for those that do."""
    met = Counter(frozenset(match.players) for match in matches)
    pairs = map(frozenset, combinations(active, 2))
    return {pair: legs - met[pair] for pair in pairs if met[pair] < legs}


def next_round(
    starters: Sequence[str], active: Sequence[str], matches: Sequence[Entry], legs: int
) -> list[Pair]:
    """Home and away of each match. It needs no results, and is empty once all have met.

    Those whom the starters' schedule leaves free, such as latecomers, are paired with each other.
    """
    import networkx

    left = owed(active, matches, legs)
    number = max((match.round for match in matches), default=0) + 1
    pairs = [pair for pair in _scheduled(starters, number) if frozenset(pair) in left]
    busy = {name for pair in pairs for name in pair}
    to_play = Counter(name for pair, times in left.items() for name in [*pair] * times)
    graph: networkx.Graph[int] = networkx.Graph()
    for (a, one), (b, other) in combinations(enumerate(active), 2):
        if frozenset((one, other)) in left and not busy & {one, other}:
            graph.add_edge(a, b, weight=to_play[one] + to_play[other])

    at_home = Counter(match.home for match in matches)
    at_home.subtract(match.away for match in matches)
    for edge in sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True))):
        home, away = sorted((active[node] for node in edge), key=at_home.__getitem__)
        pairs.append((home, away))
    played = {(match.home, match.away) for match in matches}
    return [(away, home) if (home, away) in played else (home, away) for home, away in pairs]
