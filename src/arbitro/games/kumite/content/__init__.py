"""The house content, its schema, and the checks that it passes on loading."""
