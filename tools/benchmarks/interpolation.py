"""How far the interpolated `hand_probability` is from the exact one, on random spots."""

from collections.abc import Iterator

import numpy as np

from benchmarks.ranking import random_hands
from wildhand import hand_probability

HEADER = "| Street | Jokers | Mean error | 95th percentile | Greatest |\n|---|---:|---:|---:|---:|"
SPOTS = 20_000


def rows() -> Iterator[str]:
    for street, size in [("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5)]:
        for jokers in (0, 2):
            errors = [
                abs(
                    hand_probability(cards[:2], cards[2:], jokers=jokers)
                    - hand_probability(cards[:2], cards[2:], jokers=jokers, exact=True)
                )
                for cards in random_hands(SPOTS, 2 + size, 52 + jokers).tolist()
            ]
            figures = np.mean(errors), np.percentile(errors, 95), max(errors)
            yield f"| {street} | {jokers} | {' | '.join(f'{figure:.4f}' for figure in figures)} |"
