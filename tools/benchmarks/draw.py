"""Video poker and pots, against plain baselines."""

import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from benchmarks.ranking import random_hands, text
from benchmarks.timing import Row, as_long, race, require, speedup
from wildhand import HandType, PayTable, evaluate_batch, hand_types, holds, showdown

PEAK = """
import re, wildhand
wildhand.PayTable("deuces-and-joker").analyze()
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def every_subset(count: int, size: int) -> NDArray[np.uint8]:
    return np.fromiter(chain.from_iterable(combinations(range(count), size)), np.uint8).reshape(comb(count, size), size)


def pays_of(hands: NDArray[np.uint8], table: PayTable) -> NDArray[np.float64]:
    """For the two tables that are timed."""
    lines, strengths = table.lines, evaluate_batch(hands, game=table.game, threads=1)
    types = hand_types(strengths, game=table.game)
    pays = np.array([0, *(lines.get(kind.name.lower(), 0) for kind in HandType)], float)[types]
    if "jacks_or_better" in lines:
        least = evaluate_batch([[36, 37, 0, 4, 8]])[0]
        return np.where((types == HandType.ONE_PAIR) & (strengths >= least), lines["jacks_or_better"], pays)
    deuces = (hands < 4).sum(axis=1)
    wilds = deuces + (hands == 52).sum(axis=1)
    tame = np.where((hands < 4) | (hands == 52), 0, hands)
    suits = np.bitwise_or.reduce(np.where(tame > 0, 1 << tame % 4, 0), axis=1)
    royal = (wilds > 0) & ((tame == 0) | (tame >= 32)).all(axis=1) & (suits & suits - 1 == 0)
    return np.select(
        [wilds == 5, deuces == 4, royal], [lines[line] for line in ("five_wilds", "four_deuces", "wild_royal")], pays
    )


def return_in_numpy(table: PayTable, hands: NDArray[np.uint8]) -> float:
    """Sum the pays over each subset of each hand, take out the discards by inclusion and exclusion, keep the best."""
    left, pays = 47 + table.game.jokers, pays_of(hands, table)
    choose = np.array([[comb(card, size) for card in range(53)] for size in range(6)])
    sums, numbers = [0.0] * 6, {}
    for size in range(6):
        for places in combinations(range(5), size):
            number = sum(
                (choose[at + 1][hands[:, place]] for at, place in enumerate(places)), np.zeros(len(hands), int)
            )
            sums[size] = sums[size] + np.bincount(number, pays, comb(left + 5, size))
            numbers[sum(1 << place for place in places)] = number
    values = [sums[hold.bit_count()][numbers[hold]] for hold in range(32)]
    for place in range(5):
        for hold in range(32):
            if not hold >> place & 1:
                values[hold] -= values[hold | 1 << place]
    return float(np.max([values[hold] / comb(left, 5 - hold.bit_count()) for hold in range(32)], axis=0).mean())


def analyses() -> Iterator[Row]:
    for name in "jacks-or-better", "deuces-and-joker":
        baseline = partial(return_in_numpy, PayTable(name), every_subset(52 + PayTable(name).game.jokers, 5))
        require(abs(baseline() - PayTable(name).analyze().expected_return) < 1e-9, name)
        ours, theirs = race(lambda name=name: PayTable(name).analyze(), baseline, rounds=3)
        yield speedup(f"`analyze()` of a new `{name}`", ours, "the same in NumPy", theirs, 40)
    megabytes = int(subprocess.check_output([sys.executable, "-c", PEAK])) / 1000
    yield Row("peak memory of a process that does so", f"{megabytes:.0f} MB", "", "", "", "100 MB", megabytes < 100)


def advice() -> Row:
    """The baseline only ranks: its draws are listed beforehand, and not turned into values."""
    table, deals = PayTable("jacks-or-better"), random_hands(1000, 5, 52).tolist()
    stub, draws = np.delete(np.arange(52, dtype=np.uint8), deals[0]), []
    for hold in holds(deals[0], pays=table):
        drawn = stub[every_subset(47, len(hold.discard))]
        draws.append(np.hstack([np.tile(np.array(hold.keep, np.uint8), (len(drawn), 1)), drawn]))
        require(abs(pays_of(draws[-1], table).mean() - hold.value) < 1e-9, "holds")
    hands, baseline = [*map(text, deals)], partial(evaluate_batch, np.vstack(draws), threads=1)
    ours, theirs = race(lambda: [holds(hand, pays=table.name)[0].keep for hand in hands], baseline)
    return speedup("`holds` with a pay table", ours / len(hands), "`evaluate_batch` of all draws", theirs, 100)


def payouts() -> Row:
    source = random.Random(1)
    tables = [
        ([text(row[at : at + 2]) for at in range(0, 12, 2)], text(row[12:]), source.sample(range(1, 5000), 6))
        for row in random_hands(2000, 17, 52).tolist()
    ]

    def paid() -> list[tuple[int, ...]]:
        return [showdown(hands, board, bets=bets).payouts for hands, board, bets in tables]

    require([*map(sum, paid())] == [sum(bets) for _, _, bets in tables], "payouts")
    ours, theirs = race(paid, lambda: [showdown(hands, board).payouts for hands, board, _ in tables])
    return as_long("`showdown` of six seats with six pots", ours / 2000, "the same without `bets`", theirs / 2000, 2)


def rows() -> Iterator[Row]:
    yield from analyses()
    yield advice()
    yield payouts()
