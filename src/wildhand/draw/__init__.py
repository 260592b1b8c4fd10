"""Which cards to keep, in draw games and video poker."""
