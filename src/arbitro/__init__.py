"""Árbitro: an unofficial digital edition of Takkure and Kumite."""

__version__ = "0.1.0"
