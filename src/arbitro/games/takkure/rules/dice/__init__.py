"""Tests, opposed rolls and scrums (T1 to T5)."""
