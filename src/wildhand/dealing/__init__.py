"""Shuffling and dealing."""
