"""The parts of the calls that rank single hands."""
