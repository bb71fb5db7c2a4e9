"""What the balance lab learns from a finished match."""

from collections.abc import Sequence
from typing import TypeVar

from arbitro.core.basics import NOBODY
from arbitro.core.common import Conceded
from arbitro.core.events import EVENT_CODES, Event, by_code
from arbitro.core.rules import Tally
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.state import TakkureState

T = TypeVar("T")

COUNTS = {
    "tries": events.Scored,
    "passes": events.Passing,
    "tackles": events.Tackled,
    "injuries": events.Injured,
    "failed_tries": events.NoTry,
    "completed_passes": events.Received,
    "steals": events.Stole,
    "dodges": events.Dodged,
    "charges": events.Charged,
    "scrums": events.Scrum,
    "set_plays": events.PlayShown,
    "activations": events.Activated,
}


def _read(told: dict[str, list[Event]], declared: type[T]) -> list[T]:
    found = [event.read(declared) for event in told.get(EVENT_CODES[declared], [])]
    return [params for params in found if params is not None]


def _ending(state: TakkureState, last: Event) -> str:
    if last.read(Conceded) is not None:
        # No bot concedes. The lab does it for one that fails or breaks the rules.
        return "forfeit"
    if last.read(events.WipedOut) is not None or last.read(events.BothWipedOut) is not None:
        return "wiped_out"
    return "draw" if state.winner == NOBODY else "points"


def _spot(state: TakkureState, attacker: int, at: list[int]) -> tuple[float, float]:
    """Both maps show the attack playing rightwards."""
    return state.pitch.depth(attacker, at[0]) / state.pitch.length, at[1] / state.pitch.width


def tally(state: TakkureState, log: Sequence[Event]) -> Tally:
    held: tuple[set[str], set[str]] = (set(), set())
    played: tuple[set[str], set[str]] = (set(), set())
    spots: dict[str, list[tuple[float, float]]] = {"tries": [], "tackles": []}
    told = by_code(log)
    for drew in _read(told, events.Drew):
        held[drew["seat"]].add(drew["card"])
    for chose in _read(told, events.ChosePlays):
        held[chose["seat"]].update(chose["plays"])
    for card in _read(told, events.CardPlayed):
        played[card["seat"]].add(card["card"])
    for shown in _read(told, events.PlayShown):
        played[shown["seat"]].add(shown["play"])
    for scored in _read(told, events.Scored):
        spots["tries"].append(_spot(state, scored["seat"], scored["at"]))
    for tackled in _read(told, events.Tackled):
        spots["tackles"].append(_spot(state, 1 - tackled["seat"], tackled["at"]))
    return Tally(
        counts={name: len(told.get(EVENT_CODES[event], ())) for name, event in COUNTS.items()},
        facts={"ending": _ending(state, log[-1])},
        first=state.first_kicker,
        held=(sorted(held[0]), sorted(held[1])),
        played=(sorted(played[0]), sorted(played[1])),
        spots=spots,
    )
