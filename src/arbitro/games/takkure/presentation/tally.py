"""What the balance lab learns from a finished match."""

from collections import Counter
from collections.abc import Sequence

from arbitro.core.basics import NOBODY
from arbitro.core.events import Event
from arbitro.core.rules import Tally
from arbitro.games.takkure.rules.state import Match

COUNTS = {
    "tries": "takkure-try",
    "passes": "takkure-passing",
    "tackles": "takkure-tackled",
    "injuries": "takkure-injured",
    "failed_tries": "takkure-no-try",
    "completed_passes": "takkure-received",
    "steals": "takkure-stole",
    "dodges": "takkure-dodged",
    "charges": "takkure-charged",
    "scrums": "takkure-scrum",
    "set_plays": "takkure-play-shown",
    "activations": "takkure-activated",
}
_SPOTS = {"takkure-try": "tries", "takkure-tackled": "tackles"}
_ENDINGS = {"conceded": "conceded", "takkure-wiped-out": "wiped_out"}


def tally(state: Match, events: Sequence[Event]) -> Tally:
    held: tuple[list[str], list[str]] = ([], [])
    played: tuple[list[str], list[str]] = ([], [])
    spots: dict[str, list[tuple[float, float]]] = {"tries": [], "tackles": []}
    for event in events:
        params = event.params
        if event.secret is not None and event.code != "takkure-play-laid":
            held[event.owner].extend(event.secret.get("plays", [event.secret.get("card")]))
        elif event.code in ("takkure-card-played", "takkure-play-shown"):
            played[params["seat"]].append(params.get("card") or params["play"])
        elif event.code in _SPOTS:
            # Both maps show the attack playing rightwards.
            attacker = params["seat"] if event.code == "takkure-try" else 1 - params["seat"]
            x, y = state.pitch.depth(attacker, params["at"][0]), params["at"][1]
            spots[_SPOTS[event.code]].append((x / state.pitch.length, y / state.pitch.width))
    codes = Counter(event.code for event in events)
    on_points = "draw" if state.winner == NOBODY else "points"
    return Tally(
        counts={name: codes[code] for name, code in COUNTS.items()},
        facts={"ending": _ENDINGS.get(events[-1].code, on_points)},
        first=state.first_kicker,
        held=(sorted(set(held[0])), sorted(set(held[1]))),
        played=(sorted(set(played[0])), sorted(set(played[1]))),
        spots=spots,
    )
