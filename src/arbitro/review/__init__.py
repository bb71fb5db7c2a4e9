"""Reviews of whole matches, hints and puzzles. `docs/review.md` explains the method."""
