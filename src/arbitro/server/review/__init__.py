"""Reviews, hints and puzzles. Their work is done in worker processes."""
