"""Runs a sample in chunks until one of its limits.

Each chunk has its own generator, from the seed and the chunk's number, and a size that depends on neither the clock,
the threads nor the processor. The limits are tested after each chunk, in order. So a seed decides the result.
"""

import time
from collections.abc import Callable, Iterator
from itertools import count
from math import inf

from wildhand.odds.limits import Limits
from wildhand.odds.model.equity_sums import EquitySums, empty_sums
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.model.result import Equity
from wildhand.odds.sampling.dealer_choice import Dealing, EarlierDealing, choose_dealer
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.rules.game import FAMILIES
from wildhand.support.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

_, FLOP_GAME, HOLDEM, _ = FAMILIES
LEAST_TRIALS = 10_000  # before a standard error is believed


def seat_nanoseconds(parsed: ParsedSpot, detail: bool) -> int:
    """Roughly, in one trial. This sizes the chunks, so to change it is to change what a seed gives."""
    if parsed.family >= FLOP_GAME:
        return parsed.board_count * ((5 if parsed.family >= HOLDEM else 40) + 8 * detail)
    return parsed.board_count * ((1000 if parsed.is_slow_to_rank else 50) + 8 * detail)


def sample_at_once(parsed: ParsedSpot, limits: Limits, detail: bool) -> Equity | None:
    """What `run_sample` gives, if that is one chunk and needs no dealer."""
    if limits.trials > LEAST_TRIALS or parsed.has_ranges:
        return None
    if limits.trials * (1 + parsed.players * seat_nanoseconds(parsed, detail)) > CHUNK_NANOSECONDS:
        return None
    seed = fresh_seed() if limits.seed is None else limits.seed
    return sample(None, generator_state(seed, 0), int(limits.trials), 0, empty_sums(parsed, detail)).result(1.0, seed)


def run_sample(
    parsed: ParsedSpot,
    dealing: Dealing | None,
    earlier: EarlierDealing | None,
    limits: Limits,
    detail: bool,
    threads: object,
    go_on: Callable[[EquitySums, float, int], bool],
) -> tuple[EquitySums, int]:
    """The sums and the seed. `go_on` gets the sums so far, how much is done, and the seed."""
    started = time.monotonic()
    seed = fresh_seed() if limits.seed is None else limits.seed
    expected = min(limits.trials, max(LEAST_TRIALS, 0.2 / min(max(limits.stderr, 1e-100), 1) ** 2))
    dealer, tries_per_deal, try_cost, _ = dealing or choose_dealer(parsed, earlier, expected, limits.seconds)
    cost = tries_per_deal * try_cost + parsed.players * seat_nanoseconds(parsed, detail)
    largest, tries = int(CHUNK_NANOSECONDS / cost) + 1, 2 * CHUNK_NANOSECONDS // try_cost
    threads = thread_count(threads, min(expected * cost, limits.seconds * 1e9) / 4)
    total, numbers = empty_sums(parsed, detail), count()
    finished = False

    def chunks(wanted: float) -> Iterator[tuple[int, int]]:
        """They start small and grow by half, so that little is drawn past a limit."""
        size = LEAST_TRIALS
        while wanted:
            size = int(min(size, largest, wanted))
            yield next(numbers), size
            wanted -= size
            size += (size + 1) // 2

    def collect(part: EquitySums) -> bool:
        nonlocal finished
        total.add(part)
        if total.deals:
            done = max(total.deals / limits.trials, (time.monotonic() - started) / limits.seconds)
            if limits.stderr:
                excess = total.greatest_error() / limits.stderr
                done = max(done, min(total.deals / LEAST_TRIALS, 1 / excess / excess if excess else inf))
            finished = done >= 1 or not go_on(total, done, seed)
        return not finished

    def work(chunk: tuple[int, int]) -> EquitySums:
        return sample(dealer, generator_state(seed, chunk[0]), chunk[1], tries, empty_sums(parsed, detail))

    while not finished:  # again only if a chunk ran out of tries
        run_chunks(work, chunks(limits.trials - total.deals), threads, collect)
    return total, seed
