"""Entries as rows of CSV and xlsx files."""
