"""Real pots: many tables at once, several boards, and ICM."""

import itertools
import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np
from pokerkit import calculate_icm

from benchmarks.ranking import random_hands
from benchmarks.resources import limit
from benchmarks.timing import Row, as_long, one_core, race, require, speedup
from wildhand import Game, equity, icm, parse_cards, showdown, showdown_batch

TABLES, LOOPED_TABLES = 100_000, 5000
FLOPS = ["2c 7h 9h", "Ks 8d 3c"]
OMAHA_HANDS = ["Ah Kh 4d 2s", "Qs Qc Jd Th", "9s 8s 6d 5c"]
HANDS = {"holdem": ["Ah Kh", "Qs Qc", "9s 8s"], "omaha": OMAHA_HANDS, "omaha-hi-lo": OMAHA_HANDS}


def batches() -> Iterator[Row]:
    """The loop takes the first of the tables, as lists that were made beforehand."""
    generator, rows = np.random.default_rng(1), random_hands(TABLES, 17, 52).astype(np.int8)
    holes, boards = rows[:, :12].reshape(-1, 6, 2).copy(), rows[:, 12:].copy()
    holes[generator.permuted(np.tile(np.arange(6), (TABLES, 1)), axis=1) < generator.integers(0, 5, (TABLES, 1))] = -1
    bets = generator.integers(1, 5000, (TABLES, 6))
    few = [
        ([None if hole[0] < 0 else hole for hole in holes[at].tolist()], boards[at].tolist(), bets[at].tolist())
        for at in range(LOOPED_TABLES)
    ]

    def loop() -> list[tuple[int, ...]]:
        return [showdown(hands, board, bets=chips).payouts for hands, board, chips in few]

    batch = partial(showdown_batch, holes, boards, bets, threads=1)
    require(np.array_equal(batch()[:LOOPED_TABLES], loop()), "showdown_batch")
    ours, theirs = race(batch, loop)
    work = "a table of `showdown_batch`: six seats, side pots and folds"
    yield speedup(work, ours / TABLES, "our `showdown` in a loop", theirs / LOOPED_TABLES, 75)
    tracemalloc.start()
    extra = -batch().nbytes + tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield limit(f"memory beyond the result, for {TABLES:,} tables", extra / 1e6, 1, "MB")


def scoops_in_a_loop(hands: list[str], game: Game) -> np.ndarray:
    """Each seat's chance of both boards, and its equity, from one-board calls alone."""
    first, second = map(parse_cards, FLOPS)
    holes = [*map(parse_cards, hands)]
    unseen = sorted(set(range(52)).difference(first, second, *holes))
    found = []
    for run_out in itertools.combinations(unseen, 2):
        board = (*first, *run_out)
        shares = showdown(holes, board, game=game).shares
        players = equity(holes, second, dead=board, game=game, method="exact", threads=1).players
        found.append(
            [((now == 1) * then.win, (now + then.equity) / 2) for now, then in zip(shares, players, strict=True)]
        )
    return np.mean(found, axis=0)


def two_boards(variant: str) -> Iterator[Row]:
    spot = partial(equity, HANDS[variant], game=Game(variant), threads=1)
    exact, loop = partial(spot, boards=FLOPS, method="exact"), partial(scoops_in_a_loop, HANDS[variant], Game(variant))
    require(np.allclose([(seat.win, seat.equity) for seat in exact().players], loop(), rtol=0, atol=1e-9), variant)
    ours, theirs = race(exact, loop)
    yield speedup(f"exact `equity` of three hands on two flops, {variant}", ours, "our one-board calls", theirs, 20)

    for work, boards in ("two flops", FLOPS), ("two empty boards", ["", ""]):
        two, one = partial(spot, boards=boards, trials=500_000), partial(spot, boards[0], trials=500_000)
        truth = exact() if boards[0] else spot(method="exact")
        require(np.allclose(two().equities, truth.equities, rtol=0, atol=0.004), f"a sample of {variant}")
        ours, theirs = race(two, one, rounds=7)
        yield as_long(f"a trial of them on {work}", ours / 500_000, "on one board", theirs / 500_000, 2.5)


def tournaments() -> Iterator[Row]:
    stacks, prizes = np.random.default_rng(1).integers(100, 10_000, 200).tolist(), [30, 20, 14, 10, 8, 6, 5, 4, 3]
    ours, theirs = partial(icm, stacks[:9], prizes), partial(calculate_icm, prizes, stacks[:9])
    require(np.allclose(ours(), theirs(), rtol=1e-9, atol=0), "icm")
    own, other = race(ours, theirs, rounds=3)
    yield speedup("`icm` of nine paid players", own, "pokerkit", other, 100)
    field = partial(icm, stacks, range(200, 0, -1))
    require(abs(sum(field()) - sum(range(201))) < 1e-5, "icm of 200 players")
    yield limit("`icm` of 200 paid players", race(field, rounds=5)[0], 0.5, "s")


def rows() -> Iterator[Row]:
    yield from batches()
    for variant in HANDS:
        yield from two_boards(variant)
    with one_core():
        timed = list(tournaments())
    yield from timed
