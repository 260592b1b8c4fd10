"""How work is timed, checked and reported."""

import os
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

HEADER = "| Work | Ours | Against | Theirs | Ratio | Target | Met |\n|---|---:|---|---:|---:|---:|---|"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    against: str
    theirs: str
    ratio: str
    target: str
    met: bool | None  # None without a target

    def __str__(self) -> str:
        cells = (
            self.work,
            self.ours,
            self.against,
            self.theirs,
            self.ratio,
            self.target,
            "" if self.met is None else "yes" if self.met else "**no**",
        )
        return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    seconds = float(f"{seconds:.3g}")  # first, since 999.7 ns is 1 µs
    unit, scale = next((pair for pair in (("s", 1), ("ms", 1e3), ("µs", 1e6)) if seconds * pair[1] >= 1), ("ns", 1e9))
    return f"{seconds * scale:.3g} {unit}"


def race(*calls: Callable[[], object], rounds: int = 15) -> list[float]:
    """The median seconds of each call. They take turns, so a slow spell of the machine falls on all alike."""
    seconds: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, taken in zip(calls, seconds, strict=True):
            start = time.perf_counter()
            call()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in seconds]


@contextmanager
def one_core() -> Iterator[None]:
    """For the calls that take no `threads`."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def shown_ratio(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.2f}" if ratio < 10 else f"{ratio:.1f}"


def times_as_fast(shown: str) -> float:
    """Of a row's ratio, as `speedup` or `as_long` wrote it."""
    number = float(shown.split()[0].replace(",", ""))
    return 1 / number if shown.endswith("as long") else number


def speedup(work: str, ours: float, against: str, theirs: float, target: float) -> Row:
    ratio = theirs / ours
    return Row(work, duration(ours), against, duration(theirs), shown_ratio(ratio), f"{target:,}", ratio >= target)


def as_long(work: str, ours: float, against: str, theirs: float, most: float) -> Row:
    ratio = ours / theirs
    return Row(
        work, duration(ours), against, duration(theirs), f"{ratio:.2f} as long", f"at most {most}", ratio <= most
    )


def require(condition: object, what: str) -> None:
    if not condition:
        raise SystemExit(f"wrong answer: {what}")


def against_fastest(
    work: str,
    ours: Callable[[], float],
    rivals: Mapping[str, Callable[[], float]],
    target: float,
    tolerance: float = 1e-9,
    units: int = 1,
) -> Row:
    """Check every rival's answer, then race the fastest. Times are for one of `units` pieces of work."""
    answer, first_seconds = ours(), {}
    for name, rival in rivals.items():
        start = time.perf_counter()
        require(abs(rival() - answer) <= tolerance, f"{work}, against {name}")
        first_seconds[name] = time.perf_counter() - start
    close = [name for name in rivals if first_seconds[name] < 10 * min(first_seconds.values())]
    # Quick calls run many times in a row, so that neither side is timed on caches that the other has just emptied.
    calls = [ours, *(rivals[name] for name in close)]
    # An untimed call comes first, or ours would be charged with tidying the memory that a peer has freed.
    repeats = [int(0.02 / seconds) + 1 for seconds in race(ours, *calls, rounds=1)[1:]]
    rounds = 5 if min(first_seconds.values()) > 0.2 else 15
    repeated = [partial(_repeat, call, times) for call, times in zip(calls, repeats, strict=True)]
    totals = race(ours, *repeated, rounds=rounds)[1:]
    own, *theirs = (total / times / units for total, times in zip(totals, repeats, strict=True))
    return speedup(work, own, close[theirs.index(min(theirs))], min(theirs), target)


def _repeat(call: Callable[[], object], times: int) -> None:
    for _ in range(times):
        call()
