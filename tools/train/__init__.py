"""Trains a game's evaluator by self-play. `docs/bots.md` says how it works."""
