"""The kick-off (T20, T21)."""
