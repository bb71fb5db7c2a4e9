import random

from arbitro.club.history import check_history
from arbitro.club.results import MATCH_RESULTS, Entry, Result
from arbitro.club.standings import Scoring
from arbitro.club.swiss import pair_round

SAMPLE = """\
round,home,away,result
0,Ana,,join
0,José Peña,,join
0,Carla,,join
0,Dani,,join
0,Eva,,join
1,Ana,José Peña,home
1,Carla,Dani,draw
1,Eva,,bye
1,Fran,,join
2,Eva,Ana,away
2,Dani,Fran,home
2,José Peña,Carla,home
2,Carla,,drop
"""


def joins(names, number=0):
    return [Entry(number, name, result=Result.JOIN) for name in names]


def pair(entries):
    return pair_round(check_history(entries), Scoring())


def event(seed, size, rounds, churn=0.0):
    """Yields the rows so far, who is in, and the pairing, for each round of a random event."""
    rng = random.Random(seed)
    everyone = [f"P{number}" for number in range(size)]
    entries, active = joins(everyone), set(everyone)
    for number in range(1, rounds + 1):
        pairing = pair(entries)
        yield list(entries), set(active), pairing
        entries += [
            Entry(number, row.home, row.away, row.result or rng.choice(MATCH_RESULTS))
            for row in pairing.entries
        ]
        if rng.random() < churn:
            name = rng.choice([*everyone, f"Late {number}"])
            if name not in active:
                everyone.append(name)
                active.add(name)
                entries += joins([name], number + 1)
            elif len(active) > 2 and not any(
                row.round == number and row.home == name and row.result is Result.JOIN
                for row in entries
            ):
                active.remove(name)
                entries.append(Entry(number, name, result=Result.DROP))
