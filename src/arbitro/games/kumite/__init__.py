"""Kumite: a martial-arts duel on a grid, with pools of d6 and a deck of techniques each."""
