"""A script for any build. It prints each piece of work's answer and its least time, as JSON."""

import json
import timeit
from collections.abc import Callable

from wildhand import Game, deal, equity, evaluate, evaluate_batch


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
        "exact, two random ranges on a flop": odds("100%", "100%", board="Ah7d2c"),
        "exact, two ranges on a turn": odds(*ranges, board="Ah7d2c3s"),
        "exact, two Omaha hands": odds("AsKsQdJd", "2c7cJh9d", game=Game("omaha")),
        "200,000 trials against five random hands": odds("AhKh", *["random"] * 5, trials=200_000, seed=1),
        "200,000 trials of three ranges": odds(*ranges, "TT+,AQs+,KQs", trials=200_000, seed=1),
        "200,000 trials of three Omaha hands": odds(*["random"] * 3, game=Game("omaha"), trials=200_000, seed=1),
    }


if __name__ == "__main__":
    pieces = pieces_of_work().items()
    print(json.dumps({work: (call(), min(timeit.repeat(call, number=1, repeat=60))) for work, call in pieces}))
