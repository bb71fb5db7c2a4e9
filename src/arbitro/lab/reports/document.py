"""Results as JSON. Scripts read these, so keys may be added and never lost."""

from dataclasses import asdict

from arbitro.core.basics import Json
from arbitro.core.game import settled_names
from arbitro.lab.analysis import stats
from arbitro.lab.analysis.findings import DRAW, LOSS, WIN, Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, Version
from arbitro.lab.reports import versions


def document(plan: Plan, results: Results) -> Json:
    head = {
        "game": plan.game,
        "seed": plan.seed if plan.known else None,
        "bots": list(plan.bots) if plan.known else None,
        "matches": results.matches,
        "complete": plan.known and results.matches == plan.matches,
        "outdated": results.outdated,
        "left_out": sorted({key for each in plan.contents() for key in settled_names(each, "en")}),
        "seconds": round(results.seconds, 6),
    }
    if len(plan.versions) == 1:
        return head | _simulation(plan.versions[0], Findings(results.totals[0]))
    comparison = Comparison(results)
    return head | {
        "changed_matches": comparison.changed,
        "beyond_noise": any(change.beyond_noise for change in comparison.changes),
        "changes": [
            {**asdict(change), "beyond_noise": change.beyond_noise} for change in comparison.changes
        ],
        "edits": [
            {"section": edit.section, "id": edit.id, "kind": edit.kind}
            for edit in versions.edits(plan, "en")
        ],
        "new_sides": {
            side: asdict(score) for side, score in versions.new_side_scores(plan, results).items()
        },
        "before": _simulation(plan.versions[0], comparison.before),
        "after": _simulation(plan.versions[1], comparison.after),
    }


def _simulation(version: Version, found: Findings) -> Json:
    return {
        "pack": version.pack or None,
        "rules": version.rules,
        "matches": found.matches,
        "home_wins": found.home_points[WIN],
        "away_wins": found.home_points[LOSS],
        "draws": found.home_points[DRAW],
        "decisions": found.totals.decisions,
        "digest": f"{found.totals.digest:064x}",
        "sides": {
            side: {
                "played": stats.size(points),
                "wins": points[WIN],
                "draws": points[DRAW],
                "score": asdict(stats.score(points)),
            }
            for side, points in found.appearances.items()
        },
        "per_match": {name: stats.average(sample) for name, sample in found.counts.items()},
        "home_score": asdict(found.home),
        "first_score": asdict(found.first),
        "matchups": [
            {"side": side, "against": rival, "score": asdict(score)}
            for (side, rival), score in found.matchups.items()
        ],
        "facts": {
            fact: {value: round(share.value * share.n) for value, share in values.items()}
            for fact, values in found.facts.items()
        },
        "cards": {
            card.card: {
                "held": card.played.n,
                "played": card.score_played.n,
                "score_played": asdict(card.score_played),
                "score_unplayed": asdict(card.score_unplayed),
            }
            for card in found.cards
        },
        "abilities": {
            key: {"matches": each.times.n, "times": each.times.value}
            for key, each in found.abilities.items()
        },
        "forfeits": dict(zip(("home", "away"), found.forfeits, strict=True)),
        "first_forfeits": found.totals.forfeits,
    }
