"""Takkure at a real table: its taps, its screen, its look-up and its quick reference."""
