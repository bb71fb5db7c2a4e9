"""They follow a recorded match in the table companion, for `taps.py`."""
