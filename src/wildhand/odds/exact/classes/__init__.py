"""The counters that take boards by classes."""
