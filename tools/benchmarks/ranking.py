"""Single hands, batches and the interpolated probability.

A row that is set against `evaluate` takes turns with that loop again, and gives just the ratio, since the machine's
speed moves in between. The batch's limit is the time that NumPy takes to find the greatest word of the same input.
"""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from unittest import mock

import holdem_hand_evaluator
import numpy as np
import pkrbot
from numpy.typing import ArrayLike, NDArray
from pokerfast import equity as ompeval

from benchmarks.timing import Row, as_long, duration, race, require, speedup
from wildhand import Card, Game, backend, evaluate, evaluate_batch, format_cards, hand_probability, parse_batch

CALLS = 10_000
BATCH_ROWS = 5_000_000


def random_hands(count: int, size: int, deck_size: int) -> NDArray[np.uint8]:
    generator = np.random.default_rng(deck_size)
    decks = np.tile(np.arange(deck_size, dtype=np.uint8), (count, 1))
    return np.ascontiguousarray(generator.permuted(decks, axis=1, out=decks)[:, :size])


def text(cards: Sequence[int]) -> str:
    return format_cards(cards).replace(" ", "")


def same_order(ours: ArrayLike, theirs: ArrayLike) -> bool:
    """Peers number hands in their own ways, so compare the order, ties included."""
    return np.array_equal(np.unique(ours, return_inverse=True)[1], np.unique(theirs, return_inverse=True)[1])


def call_each(function: Callable[..., object], *arguments: Sequence[object]) -> Callable[[], None]:
    """A plain Python loop over different hands, as a user would write it."""

    def with_one() -> None:
        for first in arguments[0]:
            function(first)

    def with_two() -> None:
        for first, second in pairs:
            function(first, second)

    pairs = list(zip(*arguments, strict=True))
    return with_one if len(arguments) == 1 else with_two


def beside_evaluate(work: str, call: Callable[[], object], units: int, most: float) -> Row:
    """The two take turns, so the ratio holds whatever the machine's speed. `evaluate` has its time in one row only."""
    lists = [[Card(card) for card in hand] for hand in random_hands(CALLS, 7, 52).tolist()]
    ours, base = race(call, call_each(evaluate, lists), rounds=41)
    return replace(as_long(work, ours / units, "our `evaluate` of a list", base / CALLS, most), theirs="")


def single_hands() -> Iterator[Row]:
    hands = random_hands(CALLS, 7, 52).tolist()
    peer_cards = [pkrbot.Card(str(Card(card))) for card in range(52)]
    our_lists = [[Card(card) for card in hand] for hand in hands]
    peer_lists = [[peer_cards[card] for card in hand] for hand in hands]
    texts = [text(hand) for hand in hands]
    for work, our_input, against, peer, peer_input, target in [
        ("a list of 7 `Card`s", our_lists, "pkrbot", pkrbot.evaluate, peer_lists, 1.5),
        ("a 14-character string", texts, "holdem-hand-evaluator", holdem_hand_evaluator.evaluate_hand, texts, 3),
    ]:
        require(same_order(list(map(evaluate, our_input)), list(map(peer, peer_input))), work)
        ours, theirs = race(call_each(evaluate, our_input), call_each(peer, peer_input), rounds=101)
        yield speedup(f"`evaluate`, {work}", ours / CALLS, against, theirs / CALLS, target)


def batches() -> Iterator[Row]:
    plain, with_jokers = random_hands(BATCH_ROWS, 7, 52), random_hands(BATCH_ROWS, 7, 54)
    out, peer_out = np.zeros(BATCH_ROWS, np.int16), (ctypes.c_uint16 * BATCH_ROWS)()
    peer = partial(ompeval._load().pf_evaluate, plain.tobytes(), BATCH_ROWS, 7, peer_out)
    one, two = (partial(evaluate_batch, with_jokers, out=out, threads=threads) for threads in (1, 2))
    ours, theirs = race(one, peer)
    require(same_order(evaluate_batch(plain), np.asarray(peer_out)), "batch of 52 cards")
    expected = [evaluate(hand) for hand in with_jokers[::50].tolist()]
    require(out[::50].tolist() == expected, "batch with jokers")
    yield speedup("`evaluate_batch`, 5 million rows of 7", ours, "OMPEval (pokerfast)", theirs, 8)
    ours, reading = race(one, with_jokers.reshape(-1).view(np.uint64).max)
    times = duration(ours), "merely reading the input", duration(reading)
    yield Row("the same, beside its limit", *times, f"{ours / reading:.2f} as long", "", None)
    alone, together = race(one, two, rounds=101)
    require(out[::50].tolist() == expected, "batch on two threads")
    yield speedup("`evaluate_batch` on two threads", together, "our one thread", alone, 1.7)


def everyday_batches() -> Iterator[Row]:
    """In the shapes and types that users have, and on the other back ends."""
    deals = random_hands(BATCH_ROWS // 6, 17, 52)
    holes, boards = deals[:, :12].reshape(-1, 6, 2).copy(), deals[:, None, 12:].copy()
    joined = np.concatenate([holes, np.broadcast_to(boards, (len(deals), 6, 5))], axis=2).reshape(-1, 7)
    rows = random_hands(len(joined), 7, 52)
    cases = [
        ("a hand of holes (N, 6, 2) with boards (N, 1, 5)", backend(), joined, (holes, boards), 4),
        ("a row of (N, 7) `int64`", backend(), rows, (rows.astype(np.int64),), 1.7),
        ("a row of (N, 7) `uint8`, scalar kernel", "scalar", rows, (rows,), 1.3),
    ]
    if backend() == "avx2":
        cases.insert(2, ("a row of (N, 7) `uint8`, 128-bit kernels", "ssse3", rows, (rows,), 3))
    for work, kernels, peer_rows, arguments, target in cases:
        peer_out = (ctypes.c_uint16 * len(rows))()
        peer = partial(ompeval._load().pf_evaluate, peer_rows.tobytes(), len(rows), 7, peer_out)
        with mock.patch.dict(os.environ, WILDHAND_BACKEND=kernels):
            ours, theirs = race(partial(evaluate_batch, *arguments, threads=1), peer)
            require(same_order(evaluate_batch(*arguments).ravel(), np.asarray(peer_out)), work)
        yield speedup(f"`evaluate_batch`, {work}", ours / len(rows), "OMPEval (pokerfast)", theirs / len(rows), target)

    small, lists = list(rows[: 64 * 1000].reshape(-1, 64, 7)), rows[:64].tolist()
    require(evaluate_batch(small[0]).tolist() == list(map(evaluate, lists)), "a batch of 64 rows")
    yield beside_evaluate("`evaluate_batch`, 64 rows", call_each(evaluate_batch, small), len(small), 40)

    texts = [text(hand) for hand in rows[: 10**6].tolist()]
    require(np.array_equal(parse_batch(texts), rows[: 10**6]), "parse_batch")
    ours, base = (seconds / len(texts) for seconds in race(partial(parse_batch, texts), call_each(evaluate, texts)))
    yield replace(speedup("`parse_batch`, a string of 7 cards", ours, "our `evaluate` of it", base, 1), theirs="")


def other_games() -> Iterator[Row]:
    """The peer ranks only hold'em, so its row of seven cards is the measure."""
    count = BATCH_ROWS // 5
    sevens, peer_out = random_hands(count, 7, 52).tobytes(), (ctypes.c_uint16 * count)()
    peer = partial(ompeval._load().pf_evaluate, sevens, count, 7, peer_out)
    for work, game, target in [
        ("Omaha", Game("omaha"), 0.7),
        ("Omaha with two jokers", Game("omaha", jokers=2), 0.7),
        ("badugi", Game("badugi"), 1.5),
        ("badugi with two jokers", Game("badugi", jokers=2), 1.5),
    ]:
        deals = random_hands(count, game.hole_size + game.board_size, 52 + game.jokers)
        parts = [part.copy() for part in np.hsplit(deals, [game.hole_size]) if part.size]
        batch = partial(evaluate_batch, *parts, game=game, threads=1)
        expected = map(partial(evaluate, game=game), *(part[::50].tolist() for part in parts))
        require(batch()[::50].tolist() == list(expected), f"a batch of {work}")
        ours, theirs = (seconds / count for seconds in race(batch, peer))
        yield speedup(f"`evaluate_batch`, a row of {work}", ours, "OMPEval (pokerfast), hold'em", theirs, target)


def probabilities() -> Iterator[Row]:
    hands = random_hands(5 * CALLS, 7, 54).tolist()  # So many hold their share of the rare spots that are counted.
    holes, counted = [text(hand[:2]) for hand in hands], partial(hand_probability, exact=True)
    for street, size in [("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5)]:
        boards = [text(hand[2 : 2 + size]) for hand in hands]
        some = holes[:500], boards[:500]
        require(np.allclose([*map(hand_probability, *some)], [*map(counted, *some)], 0, 0.01), street)
        every = call_each(hand_probability, holes, boards)
        yield beside_evaluate(f"`hand_probability`, {street}", every, len(holes), 6)
        if size == 3:
            ours, theirs = race(every, call_each(counted, *some))
            yield speedup("the same", ours / len(holes), "our `exact=True`", theirs / len(some[0]), 100)


def rows() -> Iterator[Row]:
    yield from single_hands()
    yield from batches()
    yield from everyday_batches()
    yield from other_games()
    yield from probabilities()
