"""Builds the tables behind `hand_probability`, and proves their bound."""
