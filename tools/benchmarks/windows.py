"""The headline work under Wine, beside Linux. `tools/test_build.sh windows` must have built the package for it.

Run as a script, on either system, this prints each piece of work's answer and its least time.
"""

import json
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wildhand import Game, deal, equity, evaluate, evaluate_batch

if TYPE_CHECKING:
    from benchmarks.timing import Row

WINE_PYTHON = Path(__file__).resolve().parents[2] / "build/windows/python"
ROUNDS = 4


def pieces_of_work() -> dict[str, Callable[[], float]]:
    def odds(*players: str, **options: object) -> Callable[[], float]:
        return lambda: equity(players, threads=1, **options).equities[0]

    rows = deal(1, 7, size=1_000_000, game=Game(jokers=2), seed=1)[:, 0]
    out = evaluate_batch(rows)
    lists, ranges = rows[:1000].tolist(), ("QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+")
    return {
        "`evaluate` of 1,000 lists": lambda: sum(map(evaluate, lists)),
        "`evaluate_batch`, a million rows of 7": lambda: int(evaluate_batch(rows, threads=1)[-1]),
        "the same with `out`": lambda: int(evaluate_batch(rows, threads=1, out=out)[-1]),
        "exact, three hands before the flop": odds("AhKh", "QsQc", "7d6d"),
        "exact, six hands with two jokers": odds("AhKh", "QsQc", "7d6d", "JcTc", "5s5h", "As2d", game=Game(jokers=2)),
        "exact, two ranges on a flop": odds(*ranges, board="Ah7d2c"),
        "exact, two ranges on a turn": odds(*ranges, board="Ah7d2c3s"),
        "exact, two Omaha hands": odds("AsKsQdJd", "2c7cJh9d", game=Game("omaha")),
        "200,000 trials against five random hands": odds("AhKh", *["random"] * 5, trials=200_000, seed=1),
    }


def rows() -> Iterator["Row"]:
    from benchmarks.timing import Row, as_long, require  # The script runs without this package on its path.

    if not WINE_PYTHON.exists():
        yield Row("not run, for want of `tools/test_build.sh windows`", "", "", "", "", "", None)
        return
    turns = [
        json.loads(subprocess.check_output([python, __file__])) for python in [WINE_PYTHON, sys.executable] * ROUNDS
    ]
    for work in turns[0]:
        require(len({round(turn[work][0], 9) for turn in turns}) == 1, f"{work}, under Wine")
        wine, linux = (min(turn[work][1] for turn in turns[side::2]) for side in (0, 1))
        yield as_long(work, wine, "ours on Linux", linux, 1.2)


if __name__ == "__main__":
    least = partial(timeit.repeat, number=1, repeat=200)
    print(json.dumps({work: (call(), min(least(call))) for work, call in pieces_of_work().items()}))
