"""The ability language, which knows no game. `docs/contributing-abilities.md` is its guide."""
