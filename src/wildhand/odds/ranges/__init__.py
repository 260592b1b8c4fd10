"""Weighted sets of hold'em hands, and their notation."""
