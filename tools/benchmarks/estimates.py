"""How near the planner's estimates are to the times of its counts. tools/measure_costs.py fits them to other spots.

Each time is the least of several runs.
"""

import itertools
import statistics
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from benchmarks.timing import Row, duration
from wildhand import Game, RangeError, Variant, format_cards, parse_cards
from wildhand.cards.boards import read_boards
from wildhand.odds.exact.counters import CountPlan, cheapest_plan
from wildhand.odds.exact.run import run_plan
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.model.players import read_spot, read_staked_spot
from wildhand.odds.model.stakes import Stakes
from wildhand.rules.game import structure_of

# A number is so many known cards, drawn at random.
SEATS: dict[str | Variant, list[list[int | str]]] = {
    "holdem": [
        [2, 2],
        [2] * 3,
        [2] * 6,
        [2, 0],
        [2, 1],
        [1, 1],
        [0, 0],
        [2, "22+,A2s+,KTs+,ATo+"],
        ["QQ+,AK", 0],
        ["QQ+,AK", "22+,A2s+,KTs+,ATo+"],
        ["22+,A2+,K2+,Q2+", "22+,A2+,K2+,54s"],
        ["QQ+,AK", "77-TT,AJs+", "QJs-54s"],
        ["22+,A2+,K2+,Q2+", "22+,A2+,K2+,54s", "55+,A2s+,KT+"],
        [2, 0, 0],
        ["AA", "QQ", "JTs", "76s", "55"],
        ["A*", "A*", "A*", "AA,Ac7c"],  # most steps of the search end in a clash
        [2, "QQ", "JJ"],
    ],
    "omaha": [[4, 4], [4] * 6, [3, 4, 4], [2, 4], ["AA", 4], ["AAQQ", "JJTT", "6655"], ["AAQ$ds", "JJT"]],
    "omaha-hi-lo": [[4, 4], [4] * 6, [3, 4, 4], ["AA", 4]],
    "omaha6": [[6, 6], [5, 6, 6]],
    "lazy-pineapple": [[3, 3], [3] * 5],
    Variant("any of eight", 3, 5): [[3, 3], [3] * 5],
    Variant("one or two", 3, 5, plays=(1, 2)): [[3, 3]],
    "teen-patti": [[0, 0], [3, 0, 1]],
    "stud": [[7, 7], [6, 6], [5, 5], [4, 4], [3, 3], [6, 6, 6], [5, 5, 5]],
    "stud-hi-lo": [[5, 5], [4, 4], [6, 5, 6]],
    "razz": [[5, 5], [3, 3]],
    "2-7": [[4, 3], [4, 4, 3]],
    "badugi": [[2, 2], [3, 3, 3]],
}
WILD_RULES = {}, {"jokers": 2}, {"wild_cards": "2"}
FLOP_GAMES = "holdem", "omaha", "omaha-hi-lo"
BOARD_SIZES = (4, 4), (3, 4), (3, 3), (2, 3), (2, 2), (1, 1), (0, 0), (4, 4, 4), (3, 3, 3), (4, 3, 4, 3)
LONGEST_SECONDS = 0.25


class Case(NamedTuple):
    words: str
    parsed: ParsedSpot
    detail: bool


def cases(seed: int) -> Iterator[Case]:
    generator = np.random.default_rng(seed)
    yield from _on_one_board(generator)
    yield from _on_several_boards(generator)


def _on_several_boards(generator: np.random.Generator) -> Iterator[Case]:
    for variant, sizes, seats, detail in itertools.product(FLOP_GAMES, BOARD_SIZES, (2, 3, 5), (False, True)):
        game, deck = Game(variant), iter(parse_cards(generator.permutation(52)))
        players = [format_cards(itertools.islice(deck, game.hole_size)) for _ in range(seats)]
        boards = [format_cards(itertools.islice(deck, size)) for size in sizes]
        dealt = read_boards(None, boards, structure_of(game).street_ends)
        yield Case(f"{variant} {players} {boards}", read_spot(players, dealt, None, game), detail)


def _on_one_board(generator: np.random.Generator) -> Iterator[Case]:
    """Each kind of spot on each street and under each wild rule, once plain, once with `detail`, and with side pots."""
    for variant, rule, known, option in itertools.product(SEATS, WILD_RULES, (0, 3, 4, 5), ("", "detail", "bets")):
        game = Game(variant, **rule)
        for seats in SEATS[variant]:
            if known > game.board_size or (option == "bets" and len(seats) == 2):
                continue
            deck = iter(parse_cards(generator.permutation(52 + game.jokers)))
            players = [
                seat
                if isinstance(seat, str)
                else format_cards(itertools.islice(deck, seat)) + " *" * (game.hole_size - seat)
                for seat in seats
            ]
            board = format_cards(itertools.islice(deck, known))
            try:
                if option == "bets":
                    parsed = read_staked_spot(Stakes(players, range(1, len(seats) + 1)), board, None, game)
                else:
                    parsed = read_spot(players, board, None, game)
                if cheapest_plan(parsed, False).deals:
                    yield Case(f"{variant} {rule} {players} {board} {option}", parsed, option == "detail")
            except RangeError:  # the random cards block a range
                continue


def nanoseconds_of(plan: CountPlan) -> float:
    """The least of a few runs, which is the one that the machine disturbed least."""
    times: list[float] = []
    while not times or (len(times) < 9 and sum(times) < 0.02):
        start = time.perf_counter()
        if plan.cost < 1e6:
            plan.count_at_once()
        else:
            run_plan(plan, 1)
        times.append(time.perf_counter() - start)
    return 1e9 * min(times)


def rows() -> Iterator[Row]:
    """All counts are timed twice over, so that a slow spell of the machine is unlikely to fall on both."""
    plans = [cheapest_plan(case.parsed, case.detail) for case in cases(seed=1)]
    plans = [plan for plan in plans if plan.cost < 1e9 * LONGEST_SECONDS]
    first_times = [nanoseconds_of(plan) for plan in plans]
    timed = [(plan.cost, min(first, nanoseconds_of(plan))) for plan, first in zip(plans, first_times, strict=True)]
    factors = [max(estimate / taken, taken / estimate) for estimate, taken in timed]
    for which, factor in ("median", statistics.median_high(factors)), ("worst", max(factors)):
        estimate, taken = (duration(nanoseconds / 1e9) for nanoseconds in timed[factors.index(factor)])
        work = f"the {which} of {len(timed):,} counts"
        yield Row(work, taken, "its estimate", estimate, f"{factor:.2f} apart", "at most 3", factor <= 3)
