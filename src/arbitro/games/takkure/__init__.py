"""Takkure: four-a-side cyberpunk rugby, measured in inches."""
