"""What the totals show, as numbers and ids."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from arbitro.lab.analysis import stats
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.stats import Estimate, Sample
from arbitro.lab.analysis.totals import Key, Totals

WIN, DRAW, LOSS = 2, 1, 0
ENDING = "ending"


def samples(totals: Totals, *prefix: str) -> dict[Key, Counter[int]]:
    """The values seen under each key that starts so, by the rest of the key, in order."""
    found: dict[Key, Counter[int]] = defaultdict(Counter)
    for key, count in totals.counts.items():
        if key[: len(prefix)] == prefix and isinstance(key[-1], int):
            found[key[len(prefix) : -1]][key[-1]] += count
    return dict(sorted(found.items()))


def _mirrored(points: Sample) -> Counter[int]:
    return Counter({WIN - value: count for value, count in points.items()})


def _mean_count(sample: Sample) -> Estimate:
    """A rare event's interval would otherwise reach below zero."""
    mean = stats.mean(sample)
    return replace(mean, low=max(0.0, mean.low))


@dataclass(frozen=True)
class CardFinding:
    """Counted once for each seat that held the card in a match."""

    card: str
    played: Estimate
    score_played: Estimate
    score_unplayed: Estimate

    @property
    def lift(self) -> Estimate | None:
        both = self.score_played.n and self.score_unplayed.n
        return stats.gap(self.score_played, self.score_unplayed) if both else None


@dataclass(frozen=True)
class AbilityFinding:
    """The share of the matches in which it acted, and how often it did in those."""

    acted: Estimate
    times: Estimate


class Findings:
    def __init__(self, totals: Totals) -> None:
        self.totals = totals
        self.seated = {
            (str(home), str(away)): points
            for (home, away), points in samples(totals, "matchup").items()
        }
        self.home_points: Counter[int] = sum(self.seated.values(), Counter())
        self.matches = stats.size(self.home_points)
        self.forfeits = (totals.counts["forfeit", 0], totals.counts["forfeit", 1])
        self.played_out = self.matches - sum(self.forfeits)

    def sample(self, *key: str) -> Counter[int]:
        return samples(self.totals, *key).get((), Counter())

    def _by_name(self, *prefix: str) -> dict[str, Counter[int]]:
        return {str(key[0]): sample for key, sample in samples(self.totals, *prefix).items()}

    @cached_property
    def appearances(self) -> dict[str, Counter[int]]:
        """Each side's points. A mirror match is two appearances, so these add up to the whole."""
        points: dict[str, Counter[int]] = defaultdict(Counter)
        for (home, away), sample in self.seated.items():
            points[home] += sample
            points[away] += _mirrored(sample)
        return dict(sorted(points.items()))

    @cached_property
    def matchups(self) -> dict[tuple[str, str], Estimate]:
        """The first side's score against the second, in either seat. Mirrors are left out."""
        points: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        for (home, away), sample in self.seated.items():
            if home != away:
                points[home, away] += sample
                points[away, home] += _mirrored(sample)
        return {pair: stats.score(sample) for pair, sample in sorted(points.items())}

    @cached_property
    def sides(self) -> dict[str, Estimate]:
        """Best first. A run is all mirrors or has none, and mirrors rank nobody."""
        if not self.matchups:
            return {}
        scores = {side: stats.score(points) for side, points in self.appearances.items()}
        return dict(sorted(scores.items(), key=lambda item: -item[1].value))

    @property
    def home(self) -> Estimate:
        return stats.score(self.home_points)

    @property
    def first(self) -> Estimate:
        return stats.score(self.sample("first"))

    @property
    def draws(self) -> Estimate:
        return stats.share(self.home_points[DRAW], self.matches)

    def spreads(self, *prefix: str, n: int | None = None) -> dict[str, Counter[int]]:
        """Each count's values. A match that does not name a count had none of it."""
        found = self._by_name(*(prefix or ("count",)))
        for sample in found.values():
            sample[0] += (self.played_out if n is None else n) - stats.size(sample)
        return {name: +sample for name, sample in found.items()}

    @cached_property
    def counts(self) -> dict[str, Sample]:
        """The values of each of the game's counts, in the game's own order."""
        named = sorted(key for key in self.totals.counts if key[0] == "named")
        spreads = self.spreads()
        return {str(key[2]): spreads.get(str(key[2]), {}) for key in named}

    @cached_property
    def means(self) -> dict[str, Estimate]:
        return {name: _mean_count(sample) for name, sample in self.counts.items()}

    @cached_property
    def facts(self) -> dict[str, dict[str, Estimate]]:
        """How often each fact had each value, commonest first."""
        found: dict[str, dict[str, Estimate]] = defaultdict(dict)
        groups = samples(self.totals, "fact").items()
        for (fact, value), sample in sorted(groups, key=lambda item: -stats.size(item[1])):
            found[str(fact)][str(value)] = stats.share(stats.size(sample), self.played_out)
        return dict(sorted(found.items()))

    @property
    def endings(self) -> dict[str, Estimate]:
        return self.facts.get(ENDING, {})

    @property
    def conditions(self) -> list[str]:
        """The facts that are settled before play, such as the mat."""
        return [fact for fact in self.facts if fact != ENDING]

    def first_when(self, fact: str, value: str) -> Estimate:
        return stats.score(self.sample("fact", fact, value))

    def means_when(self, fact: str, value: str) -> dict[str, Estimate]:
        n = stats.size(self.sample("fact", fact, value))
        spreads = self.spreads("fact-count", fact, value, n=n)
        return {name: _mean_count(spreads.get(name, {0: n})) for name in self.means}

    def sides_when(self, fact: str, value: str) -> dict[str, Estimate]:
        groups = self._by_name("fact-side", fact, value)
        return {side: stats.score(points) for side, points in groups.items()}

    @cached_property
    def cards(self) -> list[CardFinding]:
        """Least played first."""
        groups = samples(self.totals, "card")
        found = []
        for card in sorted({str(key[0]) for key in groups}):
            played = stats.score(groups.get((card, "played"), {}))
            unplayed = stats.score(groups.get((card, "unplayed"), {}))
            rate = stats.share(played.n, played.n + unplayed.n)
            found.append(CardFinding(card, rate, played, unplayed))
        return sorted(found, key=lambda finding: finding.played.value)

    @cached_property
    def abilities(self) -> dict[str, AbilityFinding]:
        """By the entry's key, the commonest first."""
        found = {
            key: AbilityFinding(
                stats.share(stats.size(sample), self.played_out), _mean_count(sample)
            )
            for key, sample in self._by_name("ability").items()
        }
        return dict(sorted(found.items(), key=lambda item: -item[1].acted.value))

    @cached_property
    def spots(self) -> dict[str, dict[tuple[int, int], int]]:
        found: dict[str, dict[tuple[int, int], int]] = defaultdict(dict)
        for (name, column), rows in samples(self.totals, "spot").items():
            found[str(name)] |= {(int(column), row): count for row, count in rows.items()}
        return dict(found)


@dataclass(frozen=True)
class Change:
    """One measure in two versions. `kind` is side, home, first, draws or count."""

    kind: str
    name: str
    before: float
    after: float
    difference: Estimate
    p: float
    """Adjusted for the number of measures compared."""

    @property
    def beyond_noise(self) -> bool:
        return self.p < stats.LEVEL


class Comparison:
    def __init__(self, results: Results) -> None:
        self.before, self.after = map(Findings, results.totals)
        self.pairs = results.pairs
        self.changed = results.pairs.counts["changed", 1]

    @cached_property
    def changes(self) -> list[Change]:
        measures = [
            (kind, str(key[0]) if key else "", sample)
            for kind in ("side", "home", "first", "draws", "count")
            for key, sample in samples(self.pairs, kind).items()
        ]
        order = {name: place for place, name in enumerate(self.after.means)}
        measures.sort(key=lambda one: order.get(one[1], len(order)) if one[0] == "count" else -1)
        chances = stats.holm([stats.sign_flip_p(sample) for _, _, sample in measures])
        return [
            Change(
                kind,
                name,
                _level(self.before, kind, name),
                _level(self.after, kind, name),
                stats.mean(sample, 1.0 if kind in ("draws", "count") else 0.5),
                chance,
            )
            for (kind, name, sample), chance in zip(measures, chances, strict=True)
        ]


def _level(findings: Findings, kind: str, name: str) -> float:
    if kind == "side":
        return findings.sides[name].value
    if kind == "count":
        return findings.means.get(name, stats.mean({})).value
    return {"home": findings.home, "first": findings.first, "draws": findings.draws}[kind].value
