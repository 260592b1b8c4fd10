"""Draws independent deals."""
