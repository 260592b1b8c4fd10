"""A spot, who wins in it, and the result that this gives."""
