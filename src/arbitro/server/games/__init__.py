"""What needs no match: games, content, words and odds."""
