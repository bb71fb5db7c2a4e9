"""Arm wrestling: the smallest game that shows what a game must supply."""
