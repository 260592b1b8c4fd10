"""Runs a long count in chunks, on threads."""

from collections.abc import Callable
from math import ceil

from wildhand.odds.exact.counters import CountPlan
from wildhand.odds.model.equity_sums import EquitySums
from wildhand.support.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

_MOST_WAYS_IN_A_BATCH = 30_000  # bounds the memory of the chunks in flight


def run_plan(plan: CountPlan, threads: object, go_on: Callable[[EquitySums], bool] = lambda _: True) -> EquitySums:
    """The sum of the chunks, until `go_on` refuses one of the sums so far.

    A count is cut up alike for any number of threads, so that its sums round alike.
    """
    chunk_cost = min(CHUNK_NANOSECONDS, max(plan.cost / 16, 1_000_000))
    room = int(min(chunk_cost / plan.way_cost, 2 * plan.listed + 100, _MOST_WAYS_IN_A_BATCH)) + 1
    parts = ceil(plan.way_cost / chunk_cost) if plan.is_divisible else 1
    total = plan.empty_sums()

    def collect(part: EquitySums) -> bool:
        total.add(part)
        return go_on(total)

    chunks = ((batch, part, parts) for batch in plan.batches(room) for part in range(parts))
    run_chunks(lambda chunk: plan.count(*chunk), chunks, thread_count(threads, plan.cost / 2), collect)
    return total
