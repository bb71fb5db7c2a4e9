"""Sharing out a plan's matches, and keeping its progress."""
