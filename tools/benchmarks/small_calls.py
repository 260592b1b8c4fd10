"""Equity as it is most often asked: known hands from text, with a different spot on each call."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import poker_equity
from pokerfast import equity as ompeval

from benchmarks.peers import OMPEVAL
from benchmarks.ranking import random_hands, text
from benchmarks.timing import Row, as_long, race, require, speedup
from wildhand import equity, equity_batch

Spot = tuple[list[str], str, str]  # the players, the board and the dead cards
STREETS = {"before the flop": 0, "flop": 3, "turn": 4, "river": 5}
BATCH_SPOTS = 100_000


def ours(spots: Sequence[Spot]) -> list[float]:
    return [equity(players, board, dead=dead, threads=1).equities[0] for players, board, dead in spots]


PEERS: dict[str, Callable[[Sequence[Spot]], list[float]]] = {
    OMPEVAL: lambda spots: [ompeval.equity(*spot, exact=True, threads=1)[0] for spot in spots],
    "poker-equity": lambda spots: [
        poker_equity.exact_from_text("holdem", *spot)["players"][0]["equity"] for spot in spots
    ],
}


def as_spots(rows: Sequence[Sequence[int]], players: int, board: int = 0, dead: int = 0) -> list[Spot]:
    end = 2 * players
    return [
        ([text(row[at : at + 2]) for at in range(0, end, 2)], text(row[end : end + board]), text(row[end : end + dead]))
        for row in rows
    ]


def fastest_peer(spots: Sequence[Spot], work: str) -> str:
    seconds = {}
    for name, peer in PEERS.items():
        require(np.allclose(peer(spots), ours(spots), rtol=0, atol=1e-9), f"{work}, against {name}")
        (seconds[name],) = race(partial(peer, spots), rounds=1)
    return min(seconds, key=seconds.__getitem__)


def heads_up() -> Iterator[Row]:
    """The peer's loop takes the first few of the spots, since it needs minutes for all."""
    rows = random_hands(BATCH_SPOTS, 9, 52)
    holes = np.ascontiguousarray(rows[:, :4]).reshape(-1, 2, 2)
    batches = []
    for (street, size), target, batch_target in zip(
        STREETS.items(), (500, 8, 15, 15), (10_000, 15, 200, 1000), strict=True
    ):
        spots = as_spots(rows[:5000].tolist(), 2, size)
        few = spots[: 1000 if size else 20]
        name = fastest_peer(few[: len(few) // 5], street)
        batch = partial(equity_batch, holes, np.ascontiguousarray(rows[:, 4 : 4 + size]), threads=1)
        require(batch()[: len(spots), 0].tolist() == ours(spots), f"equity_batch, {street}")
        single, whole, theirs = race(partial(ours, spots), batch, partial(PEERS[name], few), rounds=11)
        yield speedup(f"`equity` of two hands, {street}", single / len(spots), name, theirs / len(few), target)
        work = f"a spot of `equity_batch`, {street}"
        batches.append(speedup(work, whole / BATCH_SPOTS, name, theirs / len(few), batch_target))
    yield from batches


def cold_calls() -> Iterator[Row]:
    """Each of our calls follows one of the peer's, which leaves little of ours in the processor's caches."""
    for work, players, dead in [("two hands, two dead cards", 2, 2), ("three hands", 3, 0), ("six hands", 6, 0)]:
        spots = as_spots(random_hands(100, 12, 52).tolist(), players, dead=dead)
        name = fastest_peer(spots[:3], work)
        seconds: list[list[float]] = [[], []]
        for spot in spots:
            for call, taken in zip((PEERS[name], ours), seconds, strict=True):
                start = time.perf_counter()
                call([spot])
                taken.append(time.perf_counter() - start)
        theirs, own = map(statistics.median, seconds)
        yield speedup(f"one cold call before the flop: {work}", own, name, theirs, 10)


def short_samples() -> Iterator[Row]:
    tables = [[text(hand), *["random"] * 5] for hand in random_hands(1000, 2, 52).tolist()]

    def sampled(tables: Sequence[list[str]], trials: int) -> float:
        return statistics.fmean([equity(players, trials=trials, threads=1).equities[0] for players in tables])

    require(abs(sampled(tables, 1000) - sampled(tables, 20_000)) < 0.002, "short samples")
    short, long = race(partial(sampled, tables, 1000), partial(sampled, tables[:1], 1000 * len(tables)))
    work = "1,000 trials against five random hands"
    yield as_long(work, short / len(tables), "as many trials of a long run", long / len(tables), 2)


def rows() -> Iterator[Row]:
    yield from heads_up()
    yield from cold_calls()
    yield from short_samples()
