"""Deck lists, as people type, paste and save them."""
