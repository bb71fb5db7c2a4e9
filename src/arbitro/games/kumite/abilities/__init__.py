"""Kumite's words in the ability language. Keep them fit for mypyc."""
