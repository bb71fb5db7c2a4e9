"""Playing the matches of a plan. This is all that a worker process does."""
