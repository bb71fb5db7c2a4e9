"""Players: who a browser is, his devices, his preferences, and taking or deleting his data."""
