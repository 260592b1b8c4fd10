"""Weighted sets of hold'em or Omaha hands, and their notation."""
