"""Kumite's own opponents. They judge effects, never names. Keep them fit for mypyc."""
