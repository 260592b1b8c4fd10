"""Exact and sampled hold'em equity. Each time is a whole Python call, from text."""

from collections.abc import Iterator, Sequence
from functools import partial

from benchmarks import peers
from benchmarks.peers import OMPEVAL
from benchmarks.resources import limit, peak_megabytes
from benchmarks.timing import Row, against_fastest, race, require, speedup
from wildhand import Game, equity, hand_probability

TWO = ["AhKh", "QsQc"]
THREE = [*TWO, "7d6d"]
SIX = [*THREE, "JcTc", "5s5h", "As2d"]
RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,ATo+"]
TRIALS = 4_000_000


def counted(players: Sequence[str], board: str = "", threads: int = 1, **options: object) -> float:
    return equity(players, board, method="exact", threads=threads, **options).equities[0]


def sampled(players: Sequence[str], trials: int, threads: int = 1, **options: object) -> float:
    return equity(players, trials=trials, threads=threads, **options).equities[0]


def known_hands() -> Iterator[Row]:
    for work, players, dead, target in [
        ("exact `AhKh`, `QsQc`", TWO, "", 50),
        ("the same, `Qd 2h` dead", TWO, "Qd2h", 6),
        ("the same, with `7d6d`", THREE, "", 6),
        ("the same, six players", SIX, "", 6),
    ]:
        rivals = {OMPEVAL: partial(peers.ompeval_exact, players, "", dead)}
        if not dead:  # xiapl takes no dead cards
            rivals["xiapl"] = partial(peers.xiapl_hands, players)
        yield against_fastest(work, partial(counted, players, dead=dead), rivals, target)
        if players is not TWO or dead:
            with_jokers = {"dead": dead, "game": Game(jokers=2)}
            require(abs(counted(players, **with_jokers) - sampled(players, TRIALS, **with_jokers)) < 2e-3, work)
            ours = partial(counted, players, **with_jokers)
            yield against_fastest("… and two jokers in our deck", ours, rivals, 1.5, tolerance=1)


def ranges() -> Iterator[Row]:
    def rivals(players: Sequence[str], board: str) -> dict[str, partial[float]]:
        found = {OMPEVAL: partial(peers.ompeval_exact, players, board)}
        if board:  # before the flop, xiapl refuses ranges for want of memory
            found["xiapl"] = partial(peers.xiapl_ranges, players, board)
        return found

    ours = partial(hand_probability, "AhKh", "Qh7d2c", jokers=0, exact=True)
    work = "exact `hand_probability`, `AhKh` on `Qh7d2c`"
    yield against_fastest(work, ours, rivals(["AhKh", "random"], "Qh7d2c"), 30)
    for work, players, board, target in [
        (f"exact `{RANGES[0]}` against `{RANGES[1]}`", RANGES, "", 1000),
        ("the same on `Ah7d2c`", RANGES, "Ah7d2c", 3),
        ("exact random against random on `Ah7d2c`", ["random", "random"], "Ah7d2c", 50),
    ]:
        yield against_fastest(work, partial(counted, players, board), rivals(players, board), target)


def samples() -> Iterator[Row]:
    for work, players, target in [
        ("a trial of `AhKh` against a random hand", ["AhKh", "random"], 3),
        ("a trial of `AhKh` against 5 random hands", ["AhKh", *["random"] * 5], 3),
        ("a trial of those two ranges and `TT+,AQs+,KQs`", [*RANGES, "TT+,AQs+,KQs"], 2),
    ]:
        runs: list[tuple[float, int]] = []
        ours, theirs = race(
            partial(sampled, players, TRIALS),
            lambda players=players, runs=runs: runs.append(peers.ompeval_sample(players, 2e-4)),
            rounds=9,
        )
        require(abs(sampled(players, TRIALS) - runs[0][0]) < 3e-3, work)
        trials = sorted(trials for _, trials in runs)[len(runs) // 2]
        yield speedup(work, ours / TRIALS, OMPEVAL, theirs / trials, target)


def long_runs() -> Iterator[Row]:
    for work, run in [
        ("a long sample on two threads", partial(sampled, ["AhKh", *["random"] * 5], 80_000_000, seed=1)),
        ("a long count on two threads", partial(counted, ["QQ+,AK", "77+,AJs+", "QJs-54s,Q9s+,J8s+"])),
    ]:
        require(run(threads=1) == run(threads=2), work)
        alone, together = race(partial(run, threads=1), partial(run, threads=2), rounds=5)
        yield speedup(work, together, "our one thread", alone, 1.8)
    for trials in (10**6, 10**8):
        script = f"import wildhand; wildhand.equity({RANGES}, trials={trials})"
        yield limit(f"memory of a process that draws {trials:,} trials", peak_megabytes(script), 100, "MB")


def rows() -> Iterator[Row]:
    yield from known_hands()
    yield from ranges()
    yield from samples()
    yield from long_runs()
