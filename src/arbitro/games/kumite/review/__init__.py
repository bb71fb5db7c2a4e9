"""Kumite in reviews, hints and puzzles."""
