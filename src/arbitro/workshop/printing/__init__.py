"""Cards and profiles to print and cut out."""
