"""Card ids, card sets and notation."""
