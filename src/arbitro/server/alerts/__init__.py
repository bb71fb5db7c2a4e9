"""Telling a player that it is his turn while he is not looking, by Web Push."""
