"""Takkure as numbers. An action is built in several steps: who, what, and where."""
