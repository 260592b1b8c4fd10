"""The counters for games without a board."""
