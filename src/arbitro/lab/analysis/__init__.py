"""Adding matches up, and what the sums show."""
