"""Skills and team tokens (T10 to T14)."""
