"""Matches: seats, commands, snapshots and their storage."""
