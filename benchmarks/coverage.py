"""How much of `standard`'s play the Takkure environment's indexes can say.

    python -m benchmarks.coverage [--matches 100]

A choice is covered if its indexes give the same action, with each move ending within half an inch
of the bot's, and so does a first move's turn. Then a `standard` whose every choice goes through
the indexes plays one that is free.
"""

import argparse
import json
import math
from collections import Counter

from arbitro import Bot, Match, house_bot
from arbitro.envs import Decision

NEAR = 500


def through_indexes(view, wanted):
    decision = Decision(view)
    while decision.action is None:
        decision.choose(decision.closest(wanted))
    return decision.action


def alike(one, other, turns_count):
    """Of two accepted actions' arguments."""
    if one.keys() != other.keys():
        return False
    if "orders" in one:
        ours, theirs = one["orders"], other["orders"]
        return len(ours) == len(theirs) and all(map(alike, ours, theirs, [False] * len(ours)))
    ours, theirs = one.get("path"), other.get("path")
    near = ours == theirs
    if ours and theirs:
        near = all(math.dist(ours[at], theirs[at]) <= NEAR for at in (-1, 0)[: 1 + turns_count])
    return near and all(one[key] == other[key] for key in one if key != "path")


def covered_choices(matches):
    """For each prompt, how many choices were covered, and how many there were."""
    covered, made = Counter(), Counter()
    for seed in range(matches):
        match, bot = Match("takkure", seed=seed), house_bot("takkure", "standard", seed=seed)
        while not match.over:
            view = match.view(match.to_act)
            wanted, accept = bot.choose(view), view.own_prompt().accept
            pair = [accept(action).to_json() for action in (wanted, through_indexes(view, wanted))]
            covered[view.prompt] += alike(*pair, view.prompt == "first_action")
            made[view.prompt] += 1
            match.apply(wanted)
    return covered, made


class Encoded(Bot):
    def __init__(self, seed):
        self.standard = house_bot("takkure", "standard", seed=seed)

    def choose(self, view):
        return through_indexes(view, self.standard.choose(view))


def score_through_indexes(matches):
    points = 0.0
    for number in range(matches):
        seat, seed = number % 2, number // 2
        bots = [Encoded(seed), "standard"][:: -1 if seat else 1]
        winner = Match("takkure", seed=seed).play(*bots, seed=seed).winner
        points += 0.5 if winner is None else winner == seat
    return points / matches


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=100)
    matches = parser.parse_args().matches
    covered, made = covered_choices(matches)
    shares = {prompt: round(covered[prompt] / made[prompt], 3) for prompt in made}
    shares["all"] = round(covered.total() / made.total(), 3)
    print(json.dumps({"covered": shares, "score": score_through_indexes(matches)}))


if __name__ == "__main__":
    main()
