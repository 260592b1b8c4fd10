"""The counter for several boards."""
