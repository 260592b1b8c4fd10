"""Builds every table, from no table."""
