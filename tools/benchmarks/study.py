"""Omaha ranges, features for training, and the evaluator inside Numba."""

from collections.abc import Iterator
from functools import partial

import numba
import numpy as np
import poker_equity

from benchmarks import peers
from benchmarks.odds import counted, sampled
from benchmarks.ranking import beside_evaluate, random_hands
from benchmarks.resources import limit, peak_megabytes
from benchmarks.timing import Row, against_fastest, as_long, one_core, race, require, speedup
from wildhand import (
    Game,
    Range,
    SuitClasses,
    categories,
    equity_by_hand,
    evaluate_batch,
    parse_cards,
    strength_histograms,
)
from wildhand.jit import evaluator

OMAHA = Game("omaha")
TEXT = "AA$ds,KK:xxyz,AKQJ-"
FLOP = "Ks7d2c"


def omaha_ranges() -> Iterator[Row]:
    exact = partial(counted, ["AA", "JsTs9d8d"], FLOP, game=OMAHA)

    def theirs() -> float:
        return poker_equity.exact_from_text("omaha", ["AA**", "JsTs9d8d"], FLOP)["players"][0]["equity"]

    yield against_fastest(f"exact Omaha `AA`, `JsTs9d8d` on `{FLOP}`", exact, {"poker-equity": theirs}, 100)

    ours = partial(sampled, ["AA", "KK"], 2_000_000, game=OMAHA)
    rivals = {
        "poker-equity": partial(peers.poker_equity_sample, "omaha", ["AA**", "KK**"], 100_000),
        "xiapl": partial(peers.xiapl_ranges, ["AA**", "KK**"], trials=100_000, omaha=True),
    }
    require(all(abs(rival() - ours()) < 0.01 for rival in rivals.values()), "Omaha AA against KK")
    own, *others = race(ours, *rivals.values(), rounds=5)
    fastest, name = min(zip(others, rivals, strict=True))
    yield speedup("a trial of Omaha `AA` against `KK`", own / 2_000_000, name, fastest / 100_000, 20)

    reading, counting = race(partial(Range, TEXT, OMAHA), exact)
    yield as_long(f"reading `{TEXT}`", reading, "our exact count above", counting, 1)
    script = f"import wildhand; wildhand.Range({TEXT!r}, wildhand.Game('omaha6'))"
    yield limit("memory of a process that reads it for six cards", peak_megabytes(script), 400, "MB")


def features() -> Iterator[Row]:
    ours, theirs = partial(strength_histograms, FLOP, threads=1), partial(equity_by_hand, "random", "random", FLOP)
    require(np.allclose(ours().mean, list(theirs().values())), "histograms")
    with one_core():
        own, other = race(ours, theirs)
    yield as_long("`strength_histograms` of a flop", own, "our `equity_by_hand`", other, 3)

    every, board = Range("random"), parse_cards(FLOP)
    hands = [hand for hand, _ in every.without(board)]
    require(
        sum(map(len, every.breakdown(board).values())) == sum(len(categories(hand, board)) for hand in hands), "parts"
    )
    own, other = race(lambda: every.breakdown(board), lambda: [categories(hand, board) for hand in hands])
    yield as_long("`breakdown` of `random` on a flop", own, "our `categories` in a loop", other, 1)


def loops() -> Iterator[Row]:
    rows = random_hands(1_000_000, 7, 52)
    classes, rank = SuitClasses(2, 5), evaluator()

    @numba.njit
    def total(rows: np.ndarray) -> int:
        found = 0
        for at in range(len(rows)):
            found += rank(rows[at])
        return found

    require(total(rows) == evaluate_batch(rows).sum(dtype=int), "Numba")
    require(np.array_equal(evaluate_batch(classes.cards(classes.index(rows))), evaluate_batch(rows)), "classes")
    yield beside_evaluate("`SuitClasses(2, 5).index`, a row", partial(classes.index, rows), len(rows), 1)
    yield beside_evaluate("seven cards inside `njit`", partial(total, rows), len(rows), 0.25)


def rows() -> Iterator[Row]:
    yield from omaha_ranges()
    yield from features()
    yield from loops()
