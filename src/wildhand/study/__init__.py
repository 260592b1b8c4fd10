"""Studying a spot, and features for training."""
