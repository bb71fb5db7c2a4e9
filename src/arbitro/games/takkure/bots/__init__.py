"""Takkure's own bots. They judge effects, never names. Keep them fit for mypyc."""
