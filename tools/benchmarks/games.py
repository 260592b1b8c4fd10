"""Omaha, the short deck, and dealing."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from phevaluator import evaluate_omaha_cards

from benchmarks import peers
from benchmarks.odds import counted, sampled
from benchmarks.ranking import random_hands
from benchmarks.resources import peak_megabytes
from benchmarks.timing import Row, against_fastest, duration, race, require, speedup
from wildhand import Game, evaluate_batch

OMAHA = Game("omaha")
TRIALS = 500_000
BATCH_ROWS = 200_000


def equities() -> Iterator[Row]:
    hands = ["AsKsQdJd", "2c7cJh9d"]
    rivals = {"poker-equity": partial(peers.poker_equity_exact, "omaha", hands), "xiapl": partial(peers.xiapl_hands, hands)}
    yield against_fastest("exact Omaha `AsKsQdJd`, `2c7cJh9d`", partial(counted, hands, game=OMAHA), rivals, 50)

    hands = ["AsKsQdJd", "random"]
    rivals = {
        "poker-equity": partial(peers.poker_equity_sample, "omaha", ["AsKsQdJd", "****"], TRIALS),
        "xiapl": partial(peers.xiapl_ranges, hands, "", TRIALS, omaha=True),
    }
    ours = partial(sampled, hands, TRIALS, game=OMAHA)
    yield against_fastest("a trial of `AsKsQdJd` against a random hand", ours, rivals, 10, 5e-3, TRIALS)

    hands = ["AhKh", "QsQc", "Td9d"]
    rivals = {"poker-equity": partial(peers.poker_equity_exact, "short_deck", hands)}  # xiapl has no short deck
    ours = partial(counted, hands, game=Game(deck="short"))
    yield against_fastest("exact short deck `AhKh`, `QsQc`, `Td9d`", ours, rivals, 50)


def omaha_batch() -> Row:
    rows = random_hands(BATCH_ROWS, 9, 52)
    listed = rows.tolist()
    ours = partial(evaluate_batch, rows[:, 5:], rows[:, :5], game=OMAHA, threads=1)

    def theirs() -> list[int]:
        return [evaluate_omaha_cards(*row) for row in listed]

    require(np.array_equal(7463 - ours(), theirs()), "Omaha batch")
    own, peer = race(ours, theirs, rounds=7)
    return speedup("Omaha `evaluate_batch`, a row", own / BATCH_ROWS, "phevaluator", peer / BATCH_ROWS, 20)


def rows() -> Iterator[Row]:
    yield from equities()
    yield omaha_batch()
