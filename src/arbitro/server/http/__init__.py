"""What every route shares: the guard, refusals, strict JSON and the page's files."""
