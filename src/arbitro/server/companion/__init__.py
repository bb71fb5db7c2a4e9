"""Table matches: their storage, their routes and the quick reference."""
