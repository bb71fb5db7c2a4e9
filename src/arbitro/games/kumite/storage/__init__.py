"""Matches to and from JSON: stored states, their upgrades, and the positions of scenarios."""
