"""Runs a sample in chunks until one of its limits.

Each chunk has its own generator, from the seed and the chunk's number, and a size that depends on neither the clock,
the threads nor the processor. The limits are tested after each chunk, in order. So a seed decides the result.
"""

import time
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import count
from math import fsum, inf, prod, sqrt
from operator import or_
from typing import NamedTuple

from wildhand.errors import RangeError
from wildhand.odds.sampling.dealer import Dealer
from wildhand.odds.sampling.sampler import Sampler
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.odds.sampling.walker import Walker
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally
from wildhand.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

LEAST_TRIALS = 10_000  # before a standard error is believed
MOST_FRUITLESS_TRIES = 2_000_000
NO_DEAL = "players: the ranges cannot all be dealt; their hands always clash"
TINY_WEIGHTS = "players: the weights of the only deals are too small to compute with"

_REHEARSED_DEALS = 200
_REHEARSED_TRIES = 40_000
_DRAW_NANOSECONDS, _STEP_NANOSECONDS = 1, 40  # for one range in one try, without and with a graph
_LEAST_TOTAL_WEIGHT = 1e-200  # below it, what underflows could matter


class Limits(NamedTuple):
    trials: float  # infinite if none
    stderr: float  # zero if none
    seconds: float
    seed: int | None


def prepare_dealer(spot: Spot) -> tuple[Dealer, float]:
    """A dealer, and about how many tries it needs for a deal. Refuses ranges for which it finds none."""
    seats = [seat for seat, size in enumerate(spot.range_sizes) if size]
    dealer = Dealer(spot, seats, None)
    if not seats:
        return dealer, 1
    deals, tries = dealer.rehearse(generator_state(0, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
    if deals >= _REHEARSED_DEALS:
        return dealer, tries / deals

    if _too_few_cards(spot.ranges()):
        raise RangeError(NO_DEAL)

    from wildhand.odds.sampling.graph import build_graph  # needs NumPy

    narrowest_first = sorted(zip(seats, spot.ranges(), strict=True), key=lambda entry: len(entry[1]))
    graph = build_graph([hands for _, hands in narrowest_first])
    if graph.weight < _LEAST_TOTAL_WEIGHT:
        raise RangeError(TINY_WEIGHTS if graph.weight else NO_DEAL)
    plain_weight = prod(fsum(weight for _, weight in hands) for _, hands in narrowest_first)
    if plain_weight * _DRAW_NANOSECONDS > graph.weight * _STEP_NANOSECONDS:
        dealer = Dealer(spot, [seat for seat, _ in narrowest_first], Walker(graph))
    deals = tries = 0
    while deals < 5 and tries < MOST_FRUITLESS_TRIES:
        more_deals, more_tries = dealer.rehearse(generator_state(tries, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
        deals, tries = deals + more_deals, tries + more_tries
    if not deals:
        raise RangeError(
            f"players: found no deal in {MOST_FRUITLESS_TRIES:,} tries; the ranges clash always, or nearly always"
        )
    return dealer, tries / deals


def _too_few_cards(ranges: list[list[tuple[int, float]]]) -> bool:
    """Whether the ranges need more cards than there are, of all that they name or of one rank."""
    named = reduce(or_, (hand for hands in ranges for hand, _ in hands))
    return any(
        sum(min((hand & cards).bit_count() for hand, _ in hands) for hands in ranges) > cards.bit_count()
        for cards in (named, *(named & 15 << 4 * rank for rank in range(14)))
    )


def standard_errors(tally: Tally) -> list[float]:
    """Of each seat's equity. One deal tells nothing of the spread, so it gets the greatest that a share can have."""
    spare = tally.deals - 1
    return [sqrt(max(0.0, square - mean * mean) / spare) if spare else 0.5 for _, _, mean, square in tally.moments()]


def run_sample(
    spot: Spot, limits: Limits, detail: bool, threads: object, go_on: Callable[[Tally, float, int], bool]
) -> tuple[Tally, int]:
    """The tally and the seed. `go_on` gets the tally so far, how much is done, and the seed."""
    started = time.monotonic()
    seed = fresh_seed() if limits.seed is None else limits.seed
    dealer, tries_per_deal = prepare_dealer(spot)
    sampler = Sampler(dealer)
    try_cost = 1 + (spot.players - spot.range_sizes.count(0)) * (
        _DRAW_NANOSECONDS if dealer.walker is None else _STEP_NANOSECONDS
    )
    player_cost = (5 if spot.game.variant == "holdem" else 40) + 8 * detail
    cost = tries_per_deal * try_cost + spot.players * player_cost
    largest, tries = int(CHUNK_NANOSECONDS / cost) + 1, 2 * CHUNK_NANOSECONDS // try_cost
    expected = min(limits.trials, max(LEAST_TRIALS, 0.2 / min(max(limits.stderr, 1e-100), 1) ** 2))
    threads = thread_count(threads, min(expected * cost, limits.seconds * 1e9) / 4)
    total, numbers = Tally(spot, detail), count()
    finished = False

    def chunks(wanted: float) -> Iterator[tuple[int, int]]:
        """They start small and grow by half, so that little is drawn past a limit."""
        size = LEAST_TRIALS
        while wanted:
            size = int(min(size, largest, wanted))
            yield next(numbers), size
            wanted -= size
            size += (size + 1) // 2

    def collect(part: Tally) -> bool:
        nonlocal finished
        total.add(part)
        if total.deals:
            done = max(total.deals / limits.trials, (time.monotonic() - started) / limits.seconds)
            if limits.stderr:
                excess = max(standard_errors(total)) / limits.stderr
                done = max(done, min(total.deals / LEAST_TRIALS, 1 / excess / excess if excess else inf))
            finished = done >= 1 or not go_on(total, done, seed)
        return not finished

    def work(chunk: tuple[int, int]) -> Tally:
        return sampler.run(generator_state(seed, chunk[0]), chunk[1], tries, Tally(spot, detail))

    while not finished:  # again only if a chunk ran out of tries
        run_chunks(work, chunks(limits.trials - total.deals), threads, collect)
    return total, seed
