"""The parts of the calls that rank the rows of arrays."""
