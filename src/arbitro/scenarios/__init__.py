"""Scripted positions, for lessons, rules questions and bug reports."""
