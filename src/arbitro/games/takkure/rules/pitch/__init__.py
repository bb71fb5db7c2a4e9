"""Measuring and moving on the pitch (T6 to T9)."""
