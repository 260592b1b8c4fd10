"""Three ranges and more, on random boards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from benchmarks import peers
from benchmarks.options import shuffled_decks
from benchmarks.ranges import NARROW, WIDE, ours, total_of
from benchmarks.ranking import text
from benchmarks.timing import Row, against_fastest, as_long, race, require, speedup
from wildhand import Equity, Game, Range, equity

THREE_NARROW = [NARROW, WIDE, "TT+,AQs+,KQs"]
STREETS = {"flop": (3, 6), "turn": (4, 20), "river": (5, 60)}  # Each has so many cards, and is timed on so many boards.
TRIALS = 4_000_000
Count = Callable[[], list[Equity]]


def counts(street: str, players: Sequence[str | Range | None], **options: Any) -> Count:
    """A player that is None gets two cards of each deck."""
    size, boards = STREETS[street]
    spots = [
        ([text(deck[5:7]) if player is None else player for player in players], text(deck[:size]))
        for deck in shuffled_decks(Game(), boards).tolist()
    ]
    return lambda: [equity(*spot, method="exact", threads=1, **options) for spot in spots]


def check_last_two_alike(count: Count, work: str) -> None:
    """They have the same range, but the counter takes each seat in another way."""
    require(all(abs(result.equities[-1] - result.equities[-2]) < 1e-9 for result in count()), work)


def narrow_ranges() -> Iterator[Row]:
    for street, (size, boards) in STREETS.items():
        spots = [(THREE_NARROW, text(deck[:size])) for deck in shuffled_decks(Game(), boards).tolist()]
        rival = {peers.OMPEVAL: total_of(peers.ompeval_exact, spots)}
        yield against_fastest(f"three narrow ranges, {street}", total_of(ours, spots), rival, 10, 1e-6, boards)
    runs: list[tuple[float, int]] = []
    sample = partial(equity, THREE_NARROW, trials=TRIALS, threads=1)
    own, theirs = race(sample, lambda: runs.append(peers.ompeval_sample(THREE_NARROW, 2e-4)), rounds=9)
    require(abs(sample().equities[0] - runs[0][0]) < 3e-3, "a sample of three ranges")
    trials = sorted(trials for _, trials in runs)[len(runs) // 2]
    yield speedup("a trial of three narrow ranges before the flop", own / TRIALS, peers.OMPEVAL, theirs / trials, 6)


def wide_ranges() -> Iterator[Row]:
    for street, (_, boards) in STREETS.items():
        calls = [counts(street, players) for players in (["30%"] * 3, [None, "random", "random"], ["random"] * 2)]
        for call in calls:
            check_last_two_alike(call, street)
        three, hand, two = (seconds / boards for seconds in race(*calls, rounds=5))
        yield as_long(f"three of `30%`, {street}", three, "two random ranges", two, 50)
        yield as_long(f"a hand against two random hands, {street}", hand, "three of `30%`", three, 1)


def with_options() -> Iterator[Row]:
    """Every call has the hands of `30%` as a `Range`, since a deck with wild cards has no order of hands."""
    hands = [hand for hand, _ in Range("30%")]
    weights = dict(zip(hands, np.random.default_rng(1).uniform(0.01, 1, len(hands)), strict=True))
    jokers, deuces = Game(jokers=2), Game(wild_cards="2")
    calls = {
        "weights": (Range(weights), {}),
        "two jokers": (Range(hands, jokers), {"game": jokers}),
        "deuces wild": (Range(hands, deuces), {"game": deuces}),
        "a side pot": (Range(hands), {"bets": [1, 2, 2]}),
        "`detail`": (Range(hands), {"detail": True}),
    }
    for name, (seat, options) in calls.items():
        timed = {}
        for street, (_, boards) in STREETS.items():
            call = counts(street, [seat] * 3, **options)
            check_last_two_alike(call, name)
            timed[street] = [seconds / boards for seconds in race(call, counts(street, [Range(hands)] * 3), rounds=3)]
        street = max(timed, key=lambda street: timed[street][0] / timed[street][1])
        yield as_long(f"three of `30%` with {name}; worst: {street}", timed[street][0], "none", timed[street][1], 4)
    size, boards = STREETS["turn"]
    decks, players = shuffled_decks(Game(), boards).tolist(), [Range(hands)] * 3

    def on_turns(dead: int) -> list[Equity]:
        return [equity(players, deck[:size], dead=deck[size : size + dead], threads=1) for deck in decks]

    own, plain = (seconds / boards for seconds in race(partial(on_turns, 2), partial(on_turns, 0), rounds=3))
    yield as_long("three of `30%` with two dead cards, turn", own, "none", plain, 4)


def omaha_tables() -> Iterator[Row]:
    for seats, words, share, stderr, most in (6, "six", "10%", 0.002, 150), (9, "nine", "20%", 0.005, 3000):
        tight, loose = (
            partial(equity, [player] * seats, game=Game("omaha"), stderr=stderr, threads=1)
            for player in (share, "random")
        )
        require(all(abs(each - 1 / seats) < 5 * stderr for each in tight().equities), f"{words} of {share}")
        own, other = race(tight, loose)
        work = f"Omaha, {words} of `{share}`, to a standard error of {stderr}"
        yield as_long(work, own, f"{words} random hands", other, most)


def rows() -> Iterator[Row]:
    for section in narrow_ranges, wide_ranges, with_options, omaha_tables:
        yield from section()
