"""What people see of a match: the board, the controls, previews and drawings."""
