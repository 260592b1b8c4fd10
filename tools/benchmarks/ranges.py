"""Ordinary ranges on random boards, and the calls that solvers make."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations

import numba
import numpy as np

from benchmarks import peers
from benchmarks.options import shuffled_decks
from benchmarks.ranking import text
from benchmarks.timing import Row, against_fastest, as_long, one_core, race, require, speedup
from wildhand import Game, HeadsUp, Range, equity, equity_batch, equity_by_card, equity_by_hand, evaluate_batch

NARROW, WIDE = "QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+"
SPOTS = 100
Spot = tuple[list[str], str]


def ours(players: Sequence[str], board: str) -> float:
    return equity(players, board, threads=1).equities[0]


def total_of(call: Callable[[Sequence[str], str], float], spots: Sequence[Spot]) -> Callable[[], float]:
    return lambda: sum(call(players, board) for players, board in spots)


def against_peers(work: str, spots: Sequence[Spot], target: float, own: Callable[[], float] | None = None) -> Row:
    rivals = {peers.OMPEVAL: total_of(peers.ompeval_exact, spots), "xiapl": total_of(peers.xiapl_ranges, spots)}
    return against_fastest(work, own or total_of(ours, spots), rivals, target, 1e-6, len(spots))


def from_text() -> Iterator[Row]:
    decks = shuffled_decks(Game(), SPOTS)
    for street, size, target in ("flop", 3, 15), ("turn", 4, 6), ("river", 5, 4):
        spots = [([NARROW, WIDE], text(deck[:size])) for deck in decks.tolist()]
        yield against_peers(f"range against range, {street}", spots, target)
    extras = permutations([f"{high}{low}s" for high, low in combinations("Q9876", 2)] + ["JTs", "54s"], 2)
    spots = [
        ([f"{NARROW},{first}", f"{WIDE},{second}"], text(deck[:5]))
        for deck, (first, second) in zip(decks.tolist(), extras, strict=False)
    ]
    yield against_peers("the same on the river, with other text in each call", spots, 4)
    spots = [([text(deck[3:5]), WIDE], text(deck[:3])) for deck in decks.tolist()]
    yield against_peers("a hand against a range, flop", spots, 5)
    holes = np.stack([decks[:, 3:5], np.full((SPOTS, 2), -1)], axis=1)
    batch = partial(equity_batch, holes, decks[:, :3], ranges=[None, WIDE], threads=1)
    yield against_peers("the same as a row of `equity_batch`", spots, 8, lambda: float(batch()[:, 0].sum()))


@numba.njit
def plain_sweep(
    order: np.ndarray, strengths: np.ndarray, highs: np.ndarray, lows: np.ndarray, weights: np.ndarray, out: np.ndarray
) -> None:
    """The live hands are sorted, and `order` has their numbers. One pass goes up for wins, and one down for losses."""
    count = len(order)
    for vector in range(len(weights)):
        given, values = weights[vector], out[vector]
        values[:] = 0
        passed, holding, behind = np.float32(0), np.zeros(52, np.float32), 0
        for at in range(count):
            while strengths[behind] < strengths[at]:
                weight = given[order[behind]]
                passed += weight
                holding[highs[behind]] += weight
                holding[lows[behind]] += weight
                behind += 1
            values[order[at]] = passed - holding[highs[at]] - holding[lows[at]]
        passed, holding[:], behind = np.float32(0), 0, count - 1
        for at in range(count - 1, -1, -1):
            while strengths[behind] > strengths[at]:
                weight = given[order[behind]]
                passed += weight
                holding[highs[behind]] += weight
                holding[lows[behind]] += weight
                behind -= 1
            values[order[at]] -= passed - holding[highs[at]] - holding[lows[at]]


def sorted_hands(spot: HeadsUp, board: np.ndarray) -> tuple[np.ndarray, ...]:
    live = np.flatnonzero(~np.isin(spot.hands, board).any(axis=1))
    strengths = evaluate_batch(spot.hands[live], board)
    order = live[strengths.argsort()]
    return order.astype(np.uint16), np.sort(strengths), spot.hands[order, 0], spot.hands[order, 1]


def river_values() -> Iterator[Row]:
    """Both sides have prepared the board, and each board gets several calls in a row."""
    boards = shuffled_decks(Game(), 20)[:, :5]
    spots = [HeadsUp(board) for board in boards]
    sorted_for = [sorted_hands(spot, board) for spot, board in zip(spots, boards, strict=True)]
    for work, count, calls, target in ("one vector", 1, 50, 1.5), ("each of 64 vectors", 64, 2, 4):
        weights = np.random.default_rng(1).random((calls, count, 1326), np.float32)
        out, vectors = np.empty_like(weights[0]), list(weights)
        for spot, hands in zip(spots, sorted_for, strict=True):
            plain_sweep(*hands, weights[0], out)
            require(np.allclose(spot.values(weights[0]), out, rtol=0, atol=0.01), "HeadsUp.values")

        def own(vectors: list[np.ndarray] = vectors) -> None:
            for spot in spots:
                for given in vectors:
                    spot.values(given)

        def theirs(vectors: list[np.ndarray] = vectors, out: np.ndarray = out) -> None:
            for hands in sorted_for:
                for given in vectors:
                    plain_sweep(*hands, given, out)

        first, second = (seconds / (len(spots) * calls * count) for seconds in race(own, theirs))
        yield speedup(f"`HeadsUp.values` on the river, {work}", first, "a plain sweep in Numba", second, target)


def weighted_by_hand() -> Iterator[Row]:
    weights = np.random.default_rng(1).random((2, 1326))
    for street, size in ("flop", 3), ("river", 5):
        boards = [text(deck[:size]) for deck in shuffled_decks(Game(), 10).tolist()]
        spot, hero, villain = HeadsUp(boards[0]), *map(Range.from_vector, weights)
        (high, low), share = next(iter(equity_by_hand(hero, villain, boards[0]).items()))
        number = high * (high - 1) // 2 + low
        net = spot.values(weights[1])[number] / spot.totals(weights[1])[number]
        require(np.isclose(share, (1 + net) / 2), "equity_by_hand")

        def by_hand(vectors: np.ndarray, boards: list[str] = boards) -> None:
            for board in boards:
                equity_by_hand(Range.from_vector(vectors[0]), Range.from_vector(vectors[1]), board)

        with one_core():
            own, equal = race(partial(by_hand, weights), partial(by_hand, np.ones_like(weights)))
        work = f"`equity_by_hand` with a weight for each hand, {street}"
        yield as_long(work, own / len(boards), "equal weights", equal / len(boards), 1.5)


def next_cards() -> Iterator[Row]:
    players, options = ["15%"] * 9, {"trials": 1000, "threads": 1}
    require(len(equity_by_card(players, "Ks 7h 2d", **options)) == 49, "equity_by_card")
    calls = (partial(call, players, "Ks 7h 2d", **options) for call in (equity_by_card, equity))
    every, one = race(*calls, rounds=3)
    yield as_long(
        "`equity_by_card` of nine `15%` on a flop, 1,000 trials a card", every, "49 of `equity`", 49 * one, 1.2
    )


def rows() -> Iterator[Row]:
    for section in from_text, river_values, weighted_by_hand, next_cards:
        yield from section()
