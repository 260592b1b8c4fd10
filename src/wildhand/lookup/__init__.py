"""The tables: their files, their loading and the lookups into them."""
