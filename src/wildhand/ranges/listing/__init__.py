"""The parts of `hand_lists`: sets of hands as bits, the patterns that fill them, and what hands flop."""
