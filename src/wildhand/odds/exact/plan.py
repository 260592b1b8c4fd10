"""A way to count a spot, cut into chunks, and how it is run.

A plan's work is so many units of several kinds, and costs.py has the time of each.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wildhand.odds.exact.costs import COSTS
from wildhand.odds.model.parsed_spot import EquitySums
from wildhand.support.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

Chunk = Callable[[EquitySums], EquitySums]
Work = dict[str, float]


class Plan(NamedTuple):
    name: str
    work: Work
    cost: float  # in nanoseconds
    deals: float  # an estimate, if ranges can clash
    chunks: Callable[[], Iterator[Chunk]]


def price(work: Work) -> float:
    return sum([units * COSTS[kind] for kind, units in work.items()])


def run_plan(
    plan: Plan,
    new_sums: Callable[[], EquitySums],
    threads: object,
    go_on: Callable[[EquitySums], bool] = lambda _: True,
) -> EquitySums:
    """The sum of the chunks, until `go_on` refuses one of the sums so far."""
    total = new_sums()

    def collect(part: EquitySums) -> bool:
        total.add(part)
        return go_on(total)

    run_chunks(lambda chunk: chunk(new_sums()), plan.chunks(), thread_count(threads, plan.cost / 2), collect)
    return total


def chunk_cost(cost: float) -> float:
    """Even a short count is cut up for threads, and always alike, so that its sums round alike."""
    return min(CHUNK_NANOSECONDS, max(cost / 16, 1_000_000))
