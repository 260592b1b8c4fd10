"""How often a hand wins."""
