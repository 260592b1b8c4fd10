"""The ways to give each range a hand. dealer_choice.py picks one for a spot."""
