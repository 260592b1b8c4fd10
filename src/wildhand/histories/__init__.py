"""Hand histories: each format turns its text into the same few events, and a `Bookkeeper` keeps the bets."""
