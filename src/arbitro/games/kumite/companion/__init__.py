"""Kumite at a real table: its taps, its screen and its quick reference."""
