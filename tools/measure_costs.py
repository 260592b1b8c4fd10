"""Times every counter on many spots, and fits the planner's costs to the times.

It prints how far the fit is off, and with --write rewrites costs.py. Run it on a quiet machine after a counter changes.
"""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from benchmarks.estimates import LONGEST_SECONDS, Case, cases, nanoseconds_of
from wildhand.odds.exact.counters import CountPlan, every_plan
from wildhand.odds.exact.planning import costs

_NUDGE = 1e-6
_MOST_TIMES_THE_BEST = 10  # a counter that is expected to be slower than that is never chosen, and is not timed


class TimedPlan(NamedTuple):
    spot: str
    plan: CountPlan
    units: list[float]  # of each kind of work
    nanoseconds: float


def timed_plans(case: Case) -> Iterator[TimedPlan]:
    """An estimate is a sum of units times their costs, so nudging one cost shows its units."""
    plans = every_plan(case.parsed, case.detail)
    nudged = [
        (every_plan(case.parsed, case.detail, other_costs={**costs.COSTS, kind: cost * (1 + _NUDGE)}), cost * _NUDGE)
        for kind, cost in costs.COSTS.items()
    ]
    limit = min(1e9 * LONGEST_SECONDS, _MOST_TIMES_THE_BEST * min(plan.cost for plan in plans.values()))
    for name, plan in plans.items():
        if plan.cost < limit:
            units = [max(0, others[name].cost - plan.cost) / step for others, step in nudged]
            yield TimedPlan(case.words, plan, units, nanoseconds_of(plan))


def fit(units: NDArray[np.float64], times: NDArray[np.float64]) -> NDArray[np.float64]:
    """The costs, none negative, that make the fourth powers of log(estimate / time) least."""
    shares = units / times[:, None]
    found = 1 / shares.max(axis=0)
    for _ in range(5000):
        parts = shares * found
        estimates = parts.sum(axis=1, keepdims=True)
        weights = parts / estimates * (0.05 + np.log(estimates) ** 2)
        found *= np.exp(-0.3 * (weights * np.log(estimates)).sum(axis=0) / weights.sum(axis=0))
    return np.maximum(found, 0.03 / shares.max(axis=0))  # no work is free, even if noise hides it


@click.command()
@click.option("--write", is_flag=True, help="Rewrite costs.py.")
def measure_costs(write: bool) -> None:
    timed = [plan for case in cases(seed=2) for plan in timed_plans(case)]
    units = np.array([each.units for each in timed])
    times = np.array([min(each.nanoseconds, nanoseconds_of(each.plan)) for each in timed])  # past any slow spell
    fitted = fit(units, times)
    estimates = units @ fitted
    errors = np.exp(abs(np.log(estimates / times)))
    losses = []
    for _, group in itertools.groupby(range(len(timed)), lambda at: timed[at].spot):
        rivals = list(group)
        losses.append(times[min(rivals, key=estimates.__getitem__)] / times[rivals].min())
    print(f"{len(times)} counts: off by a factor of {np.median(errors):.2f} at the median, {errors.max():.1f} at most")
    print(f"The choice takes {np.mean(losses):.2f} times as long as the best on average, {max(losses):.1f} at most")
    for at in np.argsort(-errors)[:20]:
        print(f"{times[at]:13,.0f} ns for {estimates[at]:13,.0f}: {timed[at].plan.name}, {timed[at].spot}")
    rounded = [float(f"{cost:.2g}") for cost in fitted]
    lines = "".join(f'    "{kind}": {cost:_},\n' for kind, cost in zip(costs.COSTS, rounded, strict=True))
    text = f'"""{costs.__doc__}"""\n\nCOSTS = {{\n{lines}}}\n'
    print(text)
    if write:
        Path(costs.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    measure_costs()
