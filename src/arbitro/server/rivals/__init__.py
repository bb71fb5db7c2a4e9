"""Finding a rival: challenges, ratings, players' pages and blocks."""
