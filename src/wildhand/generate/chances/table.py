"""Builds the chance tables level by level, and then proves their bounds on every class of spot."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.names import JOKER
from wildhand.errors import WildhandError
from wildhand.generate.chances.by_ranks import table_without_ends
from wildhand.generate.chances.exact_rows import river_classes, river_rows
from wildhand.generate.chances.fitting import ENDS, best_ends, hashed
from wildhand.generate.chances.key_census import LEVELS, KeyCensus, Trial
from wildhand.generate.chances.streets import HANDS, add_to_street_before, every_street
from wildhand.support.workers import run_chunks

WORST_ERROR, MEAN_ERROR = 0.01, 0.002  # These are promised, on each street.
_ROUNDING = 0.0002  # of the exact chances and of the ends, with room to spare
_KEYS_UP_TO_LEVEL = (14_000, 44_000, 74_000)
# By the board's cards: what a spot that the table lacks costs, in microseconds. Boards of two are seldom asked for.
_MISS_COSTS = (1e6, 1e6, 50, 150, 14, 1)
_BOARDS_AT_ONCE = 128
_RIVERS_AT_ONCE = 1024


class Deck:
    """Every class of spot in one deck, with its exact chance. Its lists go by the number of board cards."""

    def __init__(self, ranks: bytes, jokers: int, threads: int) -> None:
        self.ranks, self.jokers, self.threads = ranks, jokers, threads
        *streets, rivers = every_street(jokers)
        self.rows = [np.zeros((len(street.boards), HANDS), np.float32) for street in streets]  # Rivers are too many.

        def count(first: int) -> tuple[int, NDArray[np.float32]]:
            return first, river_rows(ranks, rivers.boards[first : first + _RIVERS_AT_ONCE], jokers)

        def add(part: tuple[int, NDArray[np.float32]]) -> None:
            add_to_street_before(self.rows[4], rivers, *part, JOKER + jokers - 6)

        run_chunks(count, range(0, len(rivers.boards), _RIVERS_AT_ONCE), threads, add)
        for size in range(3, -1, -1):
            add_to_street_before(self.rows[size], streets[size + 1], 0, self.rows[size + 1], JOKER + jokers - size - 2)
        _, examples, classes = np.unique(river_classes(rivers.boards), return_index=True, return_inverse=True)
        self.boards = [*(street.boards for street in streets), rivers.boards[examples]]
        self.weights = [*(street.weights for street in streets), np.bincount(classes, rivers.weights)]

    def try_table(self, table: bytes, level: int, size: int, collect: Callable[[Trial], object]) -> None:
        """On the boards of `size` cards, a part at a time."""
        boards, costs = self.boards[size], self.weights[size] * (_MISS_COSTS[size] / self.weights[size].sum())

        def try_part(start: int) -> Trial:
            part = slice(start, start + _BOARDS_AT_ONCE)
            rows = self.rows[size][part] if size < 5 else river_rows(self.ranks, boards[part], self.jokers)
            return Trial(self.ranks, table, self.jokers, level, boards[part], costs[part], rows)

        run_chunks(try_part, range(0, len(boards), _BOARDS_AT_ONCE), self.threads, collect)


def chance_payload(deck: Deck) -> bytes:
    """Each level gets the spots that those before it lack."""
    table, ends = table_without_ends(deck.ranks, deck.jokers), np.zeros(0, ENDS)
    for level in range(LEVELS):
        census = KeyCensus()
        for size in range(6):
            deck.try_table(table, level, size, census.add)
        added = best_ends(census, WORST_ERROR - _ROUNDING, _KEYS_UP_TO_LEVEL[level] - len(ends))
        ends = np.concatenate([ends, added])
        places = hashed(ends)
        table = places + table[len(places) :]
    for size in range(6):
        prove_bounds(deck, table, size)
    return table


def prove_bounds(deck: Deck, table: bytes, size: int) -> None:
    """Looks up every spot with a board of `size` cards, with the code that `hand_probability` runs."""
    figures = []

    def collect(trial: Trial) -> None:
        figures.append((trial.worst_error, trial.error_sum, trial.weight))

    deck.try_table(table, LEVELS, size, collect)
    worsts, errors, weights = zip(*figures, strict=True)
    worst, mean = max(worsts), sum(errors) / sum(weights)
    if worst > WORST_ERROR - _ROUNDING / 2 or mean > MEAN_ERROR:
        raise WildhandError(f"on boards of {size} cards, a chance is off by {worst:.4f}, and by {mean:.4f} on average")
