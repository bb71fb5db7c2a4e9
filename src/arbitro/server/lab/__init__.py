"""The balance lab's simulations, for the page."""
