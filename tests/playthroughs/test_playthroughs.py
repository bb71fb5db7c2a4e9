import difflib
import itertools

import pytest

from tests.playthroughs.playthrough import MATCHES, played, read

ADVICE = """The rules play this match differently. If that is meant, raise the game's
rules_version, tell users in CHANGELOG.md, and run `python -m tests.playthroughs`."""


@pytest.mark.parametrize("name", MATCHES)
def test_the_rules_give_the_stored_match(name):
    old = read(name)
    new = played(name, old)
    diff = difflib.unified_diff(old.splitlines(), new.splitlines(), "stored", "today", lineterm="")
    shown = list(itertools.islice(diff, 40))
    assert not shown, "\n".join([ADVICE, *shown])
