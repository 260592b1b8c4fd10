"""Games, hand types, and the plain five-card ranking from which the tables are made."""
