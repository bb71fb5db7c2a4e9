"""Kumite as numbers. Every legal action has a fixed index."""
