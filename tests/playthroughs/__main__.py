"""`python -m tests.playthroughs` writes the playthroughs again, once `rules_version` has risen."""

import sys

from tests.playthroughs.playthrough import FOLDER, MATCHES, played, read, rules_version

for name in MATCHES:
    old = read(name)
    new = played(name, old)
    if new != old and rules_version(new) <= rules_version(old):
        sys.exit(f"{name} plays differently. Raise its game's rules_version, and run this again.")
    (FOLDER / f"{name}.txt").write_text(new, "utf-8", newline="\n")
