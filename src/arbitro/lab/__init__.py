"""The balance lab: plays many matches, and says what they show."""
