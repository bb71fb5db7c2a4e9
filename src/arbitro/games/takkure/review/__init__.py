"""Takkure in reviews, hints and puzzles."""
