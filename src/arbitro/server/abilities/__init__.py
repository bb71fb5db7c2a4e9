"""The ability language over HTTP."""
