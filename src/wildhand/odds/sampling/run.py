"""Runs a sample in chunks until one of its limits.

Each chunk has its own generator, from the seed and the chunk's number, and a size that depends on neither the clock,
the threads nor the processor. The limits are tested after each chunk, in order. So a seed decides the result.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from math import inf
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from wildhand.errors import RangeError
from wildhand.messages.message import Message
from wildhand.odds.limits import Limits
from wildhand.odds.model.equity_sums import EquitySums, empty_sums
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.model.result import Equity
from wildhand.odds.sampling.dealer_choice import Dealing, choose_dealer, seat_nanoseconds
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.support.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

LEAST_TRIALS = 10_000  # before a standard error is believed
DEFAULT_STDERR = 0.0002
DEFAULT_NANOSECONDS = 1e10  # The work of a sample that has no limit of its own, by `Dealing.nanoseconds`.

# In effective deals: the fewest with which a standard error is believed, and with which a result means anything.
_LEAST_FOR_AN_ERROR, _LEAST_FOR_A_RESULT = 1000, 30

_EFFORT = ContextVar("effort", default=1.0)


class Sums(Protocol):
    @property
    def deals(self) -> int: ...
    @property
    def effective_deals(self) -> float: ...
    def add(self, other: Self, /) -> None: ...
    def greatest_error(self) -> float: ...


AnySums = TypeVar("AnySums", bound=Sums)


class Source(NamedTuple, Generic[AnySums]):
    """Where a sample's deals come from."""

    draw: Callable[[bytes, int], AnySums]  # From a generator's state, it draws up to so many.
    nanoseconds: float  # of a deal, with its runs
    runs: int = 1


@contextmanager
def sharing_effort(questions: int) -> Iterator[None]:
    """So many questions inside it, which make one answer, may together do twice the default work of one."""
    token = _EFFORT.set(min(1, 2 / questions))
    try:
        yield
    finally:
        _EFFORT.reset(token)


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
    limits: Limits,
    detail: bool,
    threads: object,
    go_on: Callable[[EquitySums, float, int], bool],
) -> tuple[EquitySums, int]:
    """The sums and the seed. `go_on` gets the sums so far, how much is done, and the seed."""
    started = time.monotonic()
    dealing = dealing or choose_dealer(parsed, _expected_deals(limits), limits.seconds)
    dealer, tries = dealing.dealer, int(2 * CHUNK_NANOSECONDS / dealing.try_nanoseconds) + 1

    def draw(state: bytes, size: int) -> EquitySums:
        return sample(dealer, state, size, tries, empty_sums(parsed, detail))

    source = Source(draw, dealing.nanoseconds(parsed, detail), dealing.runs)
    total = empty_sums(parsed, detail)
    return total, sample_into(total, source, limits, started, threads, go_on)


def _wanted_error(limits: Limits) -> float:
    return limits.stderr if limits.end_a_sample else DEFAULT_STDERR


def _expected_deals(limits: Limits) -> float:
    return min(limits.trials, max(LEAST_TRIALS, 0.2 / min(max(_wanted_error(limits), 1e-100), 1) ** 2))


def sample_into(
    total: AnySums,
    source: Source[AnySums],
    limits: Limits,
    started: float,
    threads: object,
    go_on: Callable[[AnySums, float, int], bool],
) -> int:
    """Returns the seed. The seconds count from `started`, a time of `time.monotonic`."""
    seed = fresh_seed() if limits.seed is None else limits.seed
    stderr, cost, default_work = _wanted_error(limits), source.nanoseconds, DEFAULT_NANOSECONDS * _EFFORT.get()
    largest, numbers = int(CHUNK_NANOSECONDS / cost) + 1, count()
    threads = thread_count(threads, min(_expected_deals(limits) * cost, limits.seconds * 1e9) / 4)
    spent, finished = 0.0, False

    def chunks(wanted: float) -> Iterator[tuple[int, int]]:
        """They start small and grow by half, so that little is drawn past a limit."""
        size = LEAST_TRIALS // source.runs
        while wanted:
            size = int(min(size, largest, wanted))
            yield next(numbers), size
            wanted -= size
            size += (size + 1) // 2

    def share_done() -> float:
        done = max((time.monotonic() - started) / limits.seconds, 0 if limits.end_a_sample else spent / default_work)
        if total.effective_deals < _LEAST_FOR_A_RESULT and total.deals < limits.trials:
            if done >= 1 and spent >= DEFAULT_NANOSECONDS:
                raise RangeError(Message("too_few_deals", "players", deals=round(total.effective_deals)))
            done = min(done, 0.99)
        if stderr and total.deals:
            excess = total.greatest_error() / stderr
            believed = min(total.deals * source.runs / LEAST_TRIALS, total.effective_deals / _LEAST_FOR_AN_ERROR)
            done = max(done, min(believed, 1 / excess / excess if excess else inf))
        return max(done, total.deals / limits.trials)

    def collect(chunk: tuple[int, AnySums]) -> bool:
        nonlocal spent, finished
        spent += chunk[0] * cost
        total.add(chunk[1])
        done = share_done()
        finished = done >= 1 or (total.deals > 0 and not go_on(total, done, seed))
        return not finished

    def work(chunk: tuple[int, int]) -> tuple[int, AnySums]:
        number, size = chunk
        return size, source.draw(generator_state(seed, number), size)

    while not finished:  # again only if a chunk ran out of tries
        run_chunks(work, chunks(limits.trials - total.deals), threads, collect)
    return seed
