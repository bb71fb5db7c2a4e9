"""Fatigue and injury (T40 to T43)."""
