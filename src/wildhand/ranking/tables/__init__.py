"""`showdown_batch`: arrays of tables."""
