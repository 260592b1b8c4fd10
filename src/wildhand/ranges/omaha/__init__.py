"""Omaha ranges, in ProPokerTools' syntax."""
