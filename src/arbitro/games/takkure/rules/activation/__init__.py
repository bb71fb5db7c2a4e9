"""An activation's six steps (T22 to T37)."""
