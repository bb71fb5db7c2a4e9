"""The bots of live matches."""
