"""The balance lab.

A `Plan` says what to play. `playing` plays its matches, `runs` shares them out and keeps the
progress, `analysis` turns the totals into estimates, and `reports` puts those into words.
"""
