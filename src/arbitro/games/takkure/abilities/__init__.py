"""Takkure's words in the ability language."""
