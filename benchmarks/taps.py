"""How many taps the table companion takes, following recorded matches.

    python benchmarks/taps.py [--matches 20] [RECORD ...]

With no records it follows seeded matches between the standard bots. It presses the buttons that
the screen really shows, and counts the taps that open and close a sheet too. As it goes it
compares the companion with the record's boards, and each correction is counted as well.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from followers.kumite import follow_kumite
from followers.phone import Phone
from followers.takkure import follow_takkure

from arbitro.api import Match
from arbitro.games import find_companion, find_game


def follow(companion, sides, events, winner, everything=False):
    phone = Phone(companion, sides, events)
    if companion.game.id == "takkure":
        follow_takkure(phone)
    else:
        follow_kumite(phone, everything)
    phone.finish(winner)
    return phone


def _records(files, matches):
    for file in files:
        yield json.loads(file.read_bytes())
    for game in () if files else ("takkure", "kumite"):
        for seed in range(matches):
            with TemporaryDirectory() as folder:
                file = Path(folder, "match.json")
                Match(game, seed=seed).play("standard", "standard", seed=seed).save(file)
                yield json.loads(file.read_bytes())


def _report(title, phones, units):
    taps = [sum(phone.taps.values()) for phone in phones]
    kinds = sum((phone.taps for phone in phones), Counter())
    each = [count / unit for count, unit in zip(taps, units, strict=True)]
    print(f"{title}: {sum(taps) / sum(units):.1f} taps ({min(each):.1f} to {max(each):.1f})")
    print("  " + ", ".join(f"{kind} {n / sum(units):.1f}" for kind, n in kinds.most_common()))
    corrected = sum((phone.corrected for phone in phones), Counter())
    print(f"  {len(phones)} matches, with corrections of: {dict(corrected) or 'nothing'}")
    if set_up := mean(phone.set_up for phone in phones):
        print(f"  {mean(units):.1f} rounds a match, and {set_up:.1f} taps before the first")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("records", nargs="*", type=Path)
    parser.add_argument("--matches", type=int, default=20)
    given = parser.parse_args()
    followed = {"A Takkure match": [], "A Kumite round": [], "With every card, roll and point": []}
    takkure, kumite, everything = followed.values()
    for record in _records(given.records, given.matches):
        game = find_game(record["game"])
        companion = find_companion(game.id)(game.load_stored(record["content"]))
        match = companion, record["sides"], record["events"], record["winner"]
        (takkure if game.id == "takkure" else kumite).append(follow(*match))
        if game.id == "kumite":
            everything.append(follow(*match, everything=True))
    for title, phones in followed.items():
        if phones:
            _report(title, phones, [phone.story[-1][2].get("round", 1) for phone in phones])


if __name__ == "__main__":
    main()
