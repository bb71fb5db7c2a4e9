"""What a game uses to describe its content to the workshop: words, columns, links and faces."""
