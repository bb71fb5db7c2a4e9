"""Individual cards (T38)."""
