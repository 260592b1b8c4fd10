"""The counters for seats that may hold many hands."""
