"""The vector kernels, and the choice among them."""
