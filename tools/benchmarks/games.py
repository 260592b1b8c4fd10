"""Omaha, the short deck, and dealing."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np
from phevaluator import evaluate_omaha_cards

from benchmarks import peers
from benchmarks.odds import counted, sampled
from benchmarks.ranking import random_hands
from benchmarks.timing import Row, against_fastest, duration, race, require, speedup
from wildhand import Game, evaluate_batch

OMAHA = Game("omaha")
MEAN_STRENGTH = 450468187308 / 133784560  # over all 7-card hands of 52 cards
TRIALS = 500_000
BATCH_ROWS = 200_000


def equities() -> Iterator[Row]:
    hands = ["AsKsQdJd", "2c7cJh9d"]
    rivals = {
        "poker-equity": partial(peers.poker_equity_exact, "omaha", hands),
        "xiapl": partial(peers.xiapl_hands, hands),
    }
    yield against_fastest("exact Omaha `AsKsQdJd`, `2c7cJh9d`", partial(counted, hands, game=OMAHA), rivals, 50)

    hands = ["AsKsQdJd", "random"]
    rivals = {
        "poker-equity": partial(peers.poker_equity_sample, "omaha", ["AsKsQdJd", "****"], TRIALS),
        "xiapl": partial(peers.xiapl_ranges, hands, "", TRIALS, omaha=True),
    }
    ours = partial(sampled, hands, TRIALS, game=OMAHA)
    yield against_fastest("a trial of `AsKsQdJd` against a random hand", ours, rivals, 10, 5e-3, TRIALS)

    hands = ["AhKh", "QsQc", "Td9d"]
    rivals = {"poker-equity": partial(peers.poker_equity_exact, "short_deck", hands)}  # xiapl has no short deck
    ours = partial(counted, hands, game=Game(deck="short"))
    yield against_fastest("exact short deck `AhKh`, `QsQc`, `Td9d`", ours, rivals, 50)


def omaha_batch() -> Row:
    rows = random_hands(BATCH_ROWS, 9, 52)
    listed = rows.tolist()
    ours = partial(evaluate_batch, rows[:, 5:], rows[:, :5], game=OMAHA, threads=1)

    def theirs() -> list[int]:
        return [evaluate_omaha_cards(*row) for row in listed]

    require(np.array_equal(7463 - ours(), theirs()), "Omaha batch")
    own, peer = race(ours, theirs, rounds=7)
    return speedup("Omaha `evaluate_batch`, a row", own / BATCH_ROWS, "phevaluator", peer / BATCH_ROWS, 20)


_DEAL_AND_RANK = """
import sys, time, numpy, wildhand
def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
def run(players):
    return wildhand.evaluate_batch(wildhand.deal(players, 7, decks=players * 7 // 52 + 1), threads=1)
run(1000)
before, start = peak(), time.perf_counter()
strengths = run(int(sys.argv[1]))
print(time.perf_counter() - start, peak() - before, strengths.mean())
"""


def dealing() -> Iterator[Row]:
    def measure(players: int) -> list[float]:
        runs = [subprocess.check_output([sys.executable, "-c", _DEAL_AND_RANK, str(players)]).split() for _ in range(5)]
        seconds, megabytes, mean = np.median(np.array(runs, float), axis=0)
        require(abs(mean - MEAN_STRENGTH) < 10, "dealt hands")
        return [seconds, megabytes]

    small, large = measure(10**6), measure(10**7)
    for what, index, shown in ("time", 0, duration), ("memory", 1, "{:.3g} MB".format):
        growth = large[index] / small[index]
        work = f"`deal` and rank ten million 7-card hands: {what}"
        yield Row(work, shown(large[index]), "a million", shown(small[index]), f"{growth:.1f}", "about 10", growth < 13)


def rows() -> Iterator[Row]:
    yield from equities()
    yield omaha_batch()
    yield from dealing()
