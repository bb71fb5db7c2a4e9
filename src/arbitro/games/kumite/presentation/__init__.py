"""How a match is shown: to the page, in a terminal and in a notebook."""
