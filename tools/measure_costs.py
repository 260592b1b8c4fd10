"""Times every way of counting on many spots, and fits the planner's costs to the times.

It prints how far the fit is off, and with --write rewrites costs.py. Run it on a quiet machine after a counter changes.
"""

import itertools
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from wildhand import Game, parse_cards
from wildhand.odds.exact import costs
from wildhand.odds.exact.counters import survey_ranges
from wildhand.odds.exact.plan import Plan, run_plan
from wildhand.odds.exact.planner import Survey, plans
from wildhand.odds.model.parsed_spot import EquitySums, empty_sums
from wildhand.odds.model.players import read_spot

BOARD = parse_cards("Kc 8h 3h 9d 4s")
SEATS = {
    "holdem": [
        ["AhKh", "QsQc"],
        ["AhKh", "QsQc", "7d6d", "JcTc", "5s5h", "As2d"],
        ["AhKh", "random"],
        ["As*", "Qd*"],
        ["QQ+,AK", "random"],
        ["QQ+,AK", "22+,A2s+,KTs+,ATo+"],
        ["22+,A2+,K2+,Q2+", "22+,A2+,K2+,54s"],
        ["random", "random"],
        ["QQ+,AK", "77-TT,AJs+", "QJs-54s"],
        ["AA", "QQ", "JTs", "76s", "55"],
        ["A*", "A*", "A*", "AA,Ac7c"],  # most steps of the search end in a clash
        ["AhKh", "QQ", "JJ"],
    ],
    "omaha": [
        ["AsKsQdJd", "Th9h7c6c"],
        ["AsKsQd*", "Th9h7c6c", "2s2d5s5d"],
        ["AsKs**", "Th9h7c6c"],
        ["AA", "Th9h7c6c"],
        ["AAQQ", "JJTT", "6655"],
        ["AAQ$ds", "JJT"],
    ],
    "omaha-hi-lo": [["As2sKd3d", "QhQcJhTc"], ["As2sKd*", "QhQcJhTc", "5c5d6h7h"]],
    "stud": [["AsAdKc5d2c", "9h8h7h6s2d"], ["AsAdKc5d", "9h8h7h6s"], ["AsAdKc", "9h8h7h"]],
    "stud-hi-lo": [["As2d3c7hJs", "KhKd9s9c4d"], ["As2d3c7hJs5c", "KhKd9s9c4d", "QhQd8s8c6d6h"]],
    "omaha6": [["AsKsQdJd2c2h", "Th9h7c6c5c5h"], ["AsKsQdJd2c*", "Th9h7c6c5c5h", "AdAh4c4d6s7s"]],
}
LONGEST_SECONDS = 0.3


def timed_plans() -> Iterator[tuple[tuple[object, ...], Plan, float]]:
    """Each spot, a plan for it, and that plan's nanoseconds."""
    for variant, jokers, known, detail in itertools.product(SEATS, (0, 2), range(6), (False, True)):
        for players in SEATS[variant] * (known <= Game(variant).board_size):
            parsed = read_spot(players, BOARD[:known], None, Game(variant, jokers=jokers))
            for plan in plans(parsed, Survey(*survey_ranges(parsed, 400)), detail):
                seconds = seconds_of(plan, partial(empty_sums, parsed, detail))
                if seconds < LONGEST_SECONDS:
                    yield (variant, jokers, known, detail, *players), plan, 1e9 * seconds


def seconds_of(plan: Plan, new_sums: Callable[[], EquitySums]) -> float:
    """The least of a few runs, which is the one that the machine disturbed least."""
    if plan.cost > 4e9 * LONGEST_SECONDS:
        return LONGEST_SECONDS
    times: list[float] = []
    while len(times) < 2 or (len(times) < 9 and sum(times) < 0.1):
        start = time.perf_counter()
        run_plan(plan, new_sums, 1, lambda _, start=start: time.perf_counter() - start < LONGEST_SECONDS)
        times.append(time.perf_counter() - start)
    return min(times)


def fit(units: NDArray[np.float64], times: NDArray[np.float64]) -> NDArray[np.float64]:
    """The costs, none negative, that make the squares of log(estimate / time) least."""
    shares = units / times[:, None]
    found = 1 / shares.max(axis=0)
    for _ in range(5000):
        parts = shares * found
        estimates = parts.sum(axis=1, keepdims=True)
        found *= np.exp(-(parts / estimates * np.log(estimates)).sum(axis=0) / (parts / estimates).sum(axis=0))
    return np.maximum(found, 0.03 / shares.max(axis=0))  # no work is free, even if noise hides it


@click.command()
@click.option("--write", is_flag=True, help="Rewrite costs.py.")
def measure_costs(write: bool) -> None:
    spots, found, nanoseconds = zip(*timed_plans(), strict=True)
    kinds, times = sorted({kind for plan in found for kind in plan.work}), np.array(nanoseconds)
    units = np.array([[plan.work.get(kind, 0) for kind in kinds] for plan in found], float)
    fitted = fit(units, times)
    estimates = units @ fitted
    errors = np.exp(abs(np.log(estimates / times)))
    losses = []
    for _, group in itertools.groupby(range(len(spots)), spots.__getitem__):
        rivals = list(group)
        losses.append(times[min(rivals, key=estimates.__getitem__)] / times[rivals].min())
    print(f"{len(times)} counts: off by a factor of {np.median(errors):.2f} at the median, {errors.max():.1f} at most")
    print(f"The choice takes {np.mean(losses):.2f} times as long as the best on average, {max(losses):.1f} at most")
    rounded = [float(f"{cost:.2g}") for cost in fitted]
    lines = "".join(f'    "{kind}": {cost:_},\n' for kind, cost in zip(kinds, rounded, strict=True))
    text = f'"""{costs.__doc__}"""\n\nCOSTS = {{\n{lines}}}\n'
    print(text)
    if write:
        Path(costs.__file__).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    measure_costs()
