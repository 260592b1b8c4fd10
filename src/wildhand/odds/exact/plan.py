"""Chooses the cheapest way to count a spot, and runs it. Costs are rough nanoseconds, never read from a clock."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, comb
from typing import NamedTuple

from wildhand.odds.exact.counters import (
    ClassCounter,
    ColumnCounter,
    Counter,
    HoleBatches,
    MatchupCounter,
    Sweep,
    VersusCounter,
)
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally
from wildhand.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

Chunk = Callable[[Tally], Tally]

# One count of the boards, by the number of board cards known, without jokers.
_CLASS_COST = (300_000, 60_000, 15_000, 4_000, 900, 250)
_VERSUS_COST = (35_000_000, 4_000_000, 600_000, 80_000, 6_000, 800)
_JOKER_FACTOR = (1, 1.8, 2.3)
_MOST_HANDS_IN_A_BATCH = 200_000
_LEAST_SWEPT_WEIGHT = 1e-5  # the sweep subtracts weights, which would drown smaller ones


class Plan(NamedTuple):
    name: str
    cost: float
    deals: float  # an estimate, if ranges can clash
    chunks: Callable[[], Iterator[Chunk]]


def plans(spot: Spot, range_ways: float, range_steps: float, detail: bool, by_hand: bool = False) -> Iterator[Plan]:
    """Every way to count this spot. `range_ways` and `range_steps` are from `survey_ranges`."""
    game, known, unknown, sizes = spot.game, spot.board_count, spot.unknown_counts, spot.range_sizes
    free = spot.free.bit_count()
    left, ways = free - 2 * (len(sizes) - sizes.count(0)), range_ways
    for count in unknown:
        ways *= comb(left, count)
        left -= count
    deals = ways * spot.boards_per_deal
    holdem = game.variant == "holdem"
    duel = holdem and spot.players == 2 and not detail

    def by_holes(name: str, counter: Callable[..., Counter], each: float, setup: float = 0, skipped: int = -1) -> Plan:
        listed = ways if skipped < 0 else ways / comb(left + 2, 2)
        symmetries = spot.symmetry_count() if each > 500 and listed > 1 else 1
        cost = setup + 2 * range_steps + listed * (15 + each / symmetries)
        room = int(min(_chunk_cost(cost) / each, 2 * listed + 100, _MOST_HANDS_IN_A_BATCH / spot.players)) + 1

        def chunks() -> Iterator[Chunk]:
            if skipped < 0:
                counters = [counter(spot)]
            else:  # before the flop, even one hand against a random one is too long for a chunk
                parts = ceil(each / CHUNK_NANOSECONDS)
                counters = [counter(spot, 1 - skipped, part, parts) for part in range(parts)]
            batches = HoleBatches(spot, room, symmetries > 1, skipped)
            return (partial(each_counter.run, batch) for batch in batches for each_counter in counters)

        return Plan(name, cost, deals, chunks)

    if duel and not known and not spot.dead and game.deck == "full" and game.wild == "unique":
        yield by_holes("matchups", MatchupCounter, 25)
    jokers = _JOKER_FACTOR[game.jokers]
    per_player = (1.2 if detail else 0.08) * (1 if holdem else 4)
    yield by_holes("classes", ClassCounter, _CLASS_COST[known] * jokers * (1 + per_player * spot.players))
    if not holdem or ways == 1:
        return
    run_outs = comb(free, 5 - known)
    hands = min(comb(free, 2), sum(size or comb(free, count) for size, count in zip(sizes, unknown, strict=True)))
    if known >= 3:
        each = 20 + run_outs * spot.players * (8 if detail else 0.04 if duel else 0.2)
        yield by_holes("columns", ColumnCounter, each, setup=20_000 + 2 * hands * run_outs)
    if duel and 2 in unknown[by_hand:]:  # a count by hand must deal the first seat
        skipped = 1 if unknown[1] == 2 else 0
        yield by_holes("versus", VersusCounter, _VERSUS_COST[known] * jokers, 0, skipped)
    if duel:
        cost = 50_000 + run_outs * (20 + (1500 + 6 * hands) / spot.symmetry_count())
        yield Plan("sweep", cost, deals, partial(_sweep_chunks, spot, cost))


def cheapest_plan(spot: Spot, range_ways: float, range_steps: float, detail: bool, by_hand: bool = False) -> Plan:
    found = []
    for plan in plans(spot, range_ways, range_steps, detail, by_hand):
        if plan.name == "matchups":  # nothing beats a lookup
            return plan
        found.append(plan)
    found.sort(key=lambda plan: plan.cost)
    if found[0].name == "sweep" and any(weight < _LEAST_SWEPT_WEIGHT for hands in spot.ranges() for _, weight in hands):
        return found[1]
    return found[0]


def run_plan(
    plan: Plan, new_tally: Callable[[], Tally], threads: object, go_on: Callable[[Tally], bool] = lambda _: True
) -> Tally:
    """The sum of the chunks, until `go_on` refuses one of the sums so far."""
    total = new_tally()

    def collect(part: Tally) -> bool:
        total.add(part)
        return go_on(total)

    run_chunks(lambda chunk: chunk(new_tally()), plan.chunks(), thread_count(threads, plan.cost / 2), collect)
    return total


def _chunk_cost(cost: float) -> float:
    """Even a short count is cut up for threads, and always alike, so that its sums round alike."""
    return min(CHUNK_NANOSECONDS, max(cost / 16, 1_000_000))


def _sweep_chunks(spot: Spot, cost: float) -> Iterator[Chunk]:
    sweep, parts = Sweep(spot), ceil(cost / _chunk_cost(cost))
    return (partial(sweep.run, part, parts) for part in range(parts))


def hand_equities(spot: Spot, range_ways: float, range_steps: float) -> dict[tuple[int, int], float]:
    """Heads-up in hold'em: the first seat's equity with each pair of ids that it can hold."""
    plan = cheapest_plan(spot, range_ways, range_steps, detail=False, by_hand=True)
    return run_plan(plan, partial(Tally, spot, by_hand=True), None).hand_equities(spot)
