"""How work is timed, checked and reported."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

HEADER = "| Work | Ours | Against | Theirs | Ratio | Target | Met |\n|---|---:|---|---:|---:|---:|---|"


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    against: str
    theirs: str
    ratio: str
    target: str
    met: bool

    def __str__(self) -> str:
        cells = (
            self.work,
            self.ours,
            self.against,
            self.theirs,
            self.ratio,
            self.target,
            "yes" if self.met else "**no**",
        )
        return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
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


def speedup(work: str, ours: float, against: str, theirs: float, target: float) -> Row:
    ratio = theirs / ours
    shown = f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.2f}" if ratio < 10 else f"{ratio:.1f}"
    return Row(work, duration(ours), against, duration(theirs), shown, f"{target:,}", ratio >= target)


def require(condition: object, what: str) -> None:
    if not condition:
        raise SystemExit(f"wrong answer: {what}")
