"""Runs a sample in chunks until one of its limits.

Each chunk has its own generator, from the seed and the chunk's number, and a size that depends on neither the clock,
the threads nor the processor. The limits are tested after each chunk, in order. So a seed decides the result.
"""

import time
from collections.abc import Callable, Iterator
from itertools import count
from math import inf, sqrt

from wildhand.odds.limits import Limits
from wildhand.odds.sampling.dealer_choice import DRAW_NANOSECONDS, STEP_NANOSECONDS, prepare_dealer
from wildhand.odds.sampling.sampler import Sampler
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally
from wildhand.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

LEAST_TRIALS = 10_000  # before a standard error is believed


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
        DRAW_NANOSECONDS if dealer.walker is None else STEP_NANOSECONDS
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
