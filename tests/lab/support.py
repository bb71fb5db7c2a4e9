from arbitro.core.rules import Tally
from arbitro.games import find_game
from arbitro.lab.batch import Results, play_batch
from arbitro.lab.match import Outcome
from arbitro.lab.plan import Plan, Version

SHORT = {"rounds": 2}
QUICK = "kumite --bots random --rule rounds=2"
"""On the command line, the same as `quick_plan`."""


def quick_plan(matches, **more):
    version = Version.of(find_game("kumite").house, rules=SHORT)
    return Plan("kumite", (version,), matches, bots=("random", "random"), **more)


def played(plan) -> Results:
    return play_batch(plan, plan.numbers).results


def digest_of(plan):
    return f"{played(plan).totals[0].digest:064x}"


def outcome(sides=("a", "b"), winner=0, forfeit=None, digest=1, **tally):
    empty = {"counts": {}, "facts": {}, "first": 0, "held": ([], []), "played": ([], [])}
    return Outcome(sides, winner, 10, digest, Tally(**{**empty, **tally}), forfeit, None)
