"""Lists the ways to count a spot, and chooses the cheapest. docs/counting.md explains each.

No choice reads a clock, so a spot is counted alike, and its sums round alike, on every machine.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, comb
from typing import NamedTuple

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.exact.counters import (
    ClassCounter,
    Counter,
    DealBatches,
    LastSeatCounter,
    MatchupCounter,
    PlainCounter,
    SeriesCounter,
    Sweep,
    VersusCounter,
    WildCounter,
    sweep_two_hands,
)
from wildhand.odds.exact.plan import Chunk, Plan, Work, chunk_cost, price, run_plan
from wildhand.odds.model.parsed_spot import ParsedSpot, empty_sums
from wildhand.rules.game import FAMILIES
from wildhand.rules.variants import VARIANTS
from wildhand.support.workers import CHUNK_NANOSECONDS

_, FLOP_GAME, HOLDEM, DEFAULT_HOLDEM = FAMILIES
_MOST_HANDS_IN_A_BATCH = 200_000  # bounds the memory of the chunks in flight
_MOST_COMPLETIONS = 400_000  # which are all ranked before Ctrl-C can be seen
_LEAST_SWEPT_WEIGHT = 1e-5  # the sweep subtracts weights, which would drown smaller ones
_LEAST_SYMMETRIC_COST = 500  # of one way to deal; below it, testing for symmetry takes longer than counting


class Survey(NamedTuple):
    """Of the ways to deal the ranges."""

    ways: float
    steps: float  # of listing them
    exact: bool


def plans(parsed: ParsedSpot, survey: Survey, detail: bool, by_hand: bool = False) -> Iterator[Plan]:
    """Every way to count this spot. The last is the plain one."""
    planner, family = _Planner(parsed, survey, detail), parsed.family
    missing = parsed.board_unknown
    if planner.is_duel and family == DEFAULT_HOLDEM and missing == 5 and not parsed.has_dead_cards:
        yield planner.by_deals("matchups", lambda: [MatchupCounter(parsed)], planner.ways, {"matchup": 1})
    if family >= FLOP_GAME:
        yield planner.classes()
    if family >= FLOP_GAME and planner.ways > 1 and missing <= 2:
        yield planner.series()
    if planner.is_duel and planner.ways > 1:
        first, second = parsed.unknown_counts
        if second == 2 or (first == 2 and not by_hand):  # a count by hand must deal the first seat
            yield planner.versus(random_seat=1 if second == 2 else 0)
        yield planner.sweep()
    if parsed.has_flop and family < FLOP_GAME:
        yield planner.wild_boards()
    if not parsed.game.board_size and not detail and not parsed.has_side_pots:
        yield from planner.without_a_board()
    yield planner.plain()


class _Planner:
    """Each of the methods that is named for a counter estimates its work."""

    def __init__(self, parsed: ParsedSpot, survey: Survey, detail: bool) -> None:
        self.parsed, self.survey, self.detail = parsed, survey, detail
        self.players, self.missing, self.free = parsed.players, parsed.board_unknown, parsed.free_cards
        self.variant = VARIANTS[parsed.game.variant]
        self.sides, self.pairs = len(self.variant.orders), comb(parsed.game.hole_size, 2)
        self.ways = survey.ways * parsed.unknown_ways  # to deal the seats
        self.deals, self.run_outs = self.ways * parsed.boards_per_deal, comb(self.free, self.missing)
        self.is_holdem = parsed.family >= HOLDEM
        self.is_duel = self.is_holdem and self.players == 2 and not detail

    def board_classes(self) -> int:
        """The multisets of ranks that complete the board, for each number of jokers drawn."""
        most_jokers = min(self.parsed.free_wilds, self.missing)
        return sum(comb(12 + self.missing - jokers, 12) for jokers in range(most_jokers + 1))

    def ranked_pairs(self) -> int:
        """The pairs of hole cards that any seat may hold."""
        if not self.is_holdem:
            return comb(self.free, 2)
        seats = zip(self.parsed.range_sizes, self.parsed.unknown_counts, strict=True)
        return min(comb(self.free, 2), sum(size or comb(self.free, unknown) for size, unknown in seats))

    def plain_work(self, deals: int) -> Work:
        game, plays = self.parsed.game, self.variant.hole_plays
        fives = plays and comb(game.hole_size, plays) * comb(game.board_size, 5 - plays)
        hands = deals * self.players * self.sides
        return {"plain hand": hands, "plain five": hands * fives}

    def plain(self) -> Plan:
        work = self.plain_work(1)
        return self.by_deals("plain", lambda: [PlainCounter(self.parsed)], self.deals, work, with_boards=True)

    def classes(self) -> Plan:
        kind = ("hold'em" if self.is_holdem else "Omaha") + " in detail" * self.detail
        whole = self.missing == 5 and not self.detail  # those without a joker then go in bulk
        singly, pairs = self.board_classes() - whole * comb(17, 12), self.players * self.pairs
        work: Work = {"class list": 1, "class": singly, f"class and pair, {kind}": singly * pairs}
        work |= {"whole boards": whole, "whole boards and pair": whole * pairs}
        return self.by_deals("classes", lambda: [ClassCounter(self.parsed)], self.ways, work)

    def series(self) -> Plan:
        kind = "in detail" if self.detail else "heads-up" if self.players == 2 else "multiway"
        work: Work = {"series": self.players, f"strength compared, {kind}": self.run_outs * self.players}
        if not self.is_holdem:
            work |= {"series merged": self.pairs, "strength merged": self.run_outs * self.pairs}
        setup: Work = {"strength listed": self.ranked_pairs() * self.run_outs}
        return self.by_deals("series", lambda: [SeriesCounter(self.parsed)], self.ways, work, setup)

    def versus(self, random_seat: int) -> Plan:
        parsed = self.parsed
        work: Work = {"versus class": self.board_classes(), "versus board": self.run_outs}
        listed = self.ways / comb(self.free - sum(parsed.unknown_counts) + 2 - 2 * parsed.has_ranges, 2)
        parts = ceil(price(work) / CHUNK_NANOSECONDS)  # before the flop, even one hand is too long for a chunk

        def counters() -> list[Counter]:
            return [VersusCounter(parsed, 1 - random_seat, part, parts) for part in range(parts)]

        return self.by_deals("versus", counters, listed, work, skipped=random_seat)

    def sweep(self) -> Plan:
        swept = self.run_outs / self.parsed.symmetry_count()
        work = {"sweep": 1, "sweep board listed": self.run_outs, "sweep board": swept}
        work["sweep hand"] = swept * self.ranked_pairs()
        cost = price(work)

        def chunks() -> Iterator[Chunk]:
            sweep, parts = Sweep(self.parsed), ceil(cost / chunk_cost(cost))
            return (partial(sweep.run, part, parts) for part in range(parts))

        return Plan("sweep", work, cost, self.deals, chunks)

    def wild_boards(self) -> Plan:
        """Cards that the seats do not have yet are taken to be tame."""
        parsed = self.parsed
        drawn = [self.missing - wilds for wilds in range(min(parsed.free_wilds, self.missing) + 1)]
        by_classes = max(0, 3 - parsed.wilds_held)
        classes = sum(comb(12 + cards, 12) for cards in drawn[:by_classes])
        kind = "settled" if self.sides > 1 or self.detail else "Omaha" if self.variant.hole_plays else "hold'em"
        work: Work = {"class list": 1, "class": classes}
        work[f"class and pair, {kind}"] = classes * self.players * self.sides * self.pairs
        work |= self.plain_work(sum(comb(self.free - parsed.free_wilds, cards) for cards in drawn[by_classes:]))
        return self.by_deals("wild boards", lambda: [WildCounter(parsed)], self.ways, work)

    def without_a_board(self) -> Iterator[Plan]:
        parsed, unknown = self.parsed, self.parsed.unknown_counts
        last = unknown.index(max(unknown))
        completions = comb(self.free, unknown[last])
        if completions <= _MOST_COMPLETIONS:
            listed = self.ways / comb(self.free - sum(unknown) + unknown[last], unknown[last])
            work: Work = {"plain hand": self.players * self.sides, "completion compared": completions}
            setup: Work = {"completion": completions * self.sides}
            yield self.by_deals("last seat", lambda: [LastSeatCounter(parsed, last)], listed, work, setup, last)
        if self.players == 2 and self.sides == 1 and unknown[last] <= 4:
            both = sum(comb(self.free, count) for count in unknown)
            work = {"sweep": 1, "completion": both, "subset swept": both * 2 ** min(unknown)}
            yield Plan("two hands", work, price(work), self.ways, lambda: iter([partial(sweep_two_hands, parsed)]))

    def by_deals(
        self,
        name: str,
        counters: Callable[[], list[Counter]],
        listed: float,
        each: Work,
        setup: Work | None = None,
        skipped: int = -1,
        with_boards: bool = False,
    ) -> Plan:
        """A plan that lists so many ways to deal all seats but the `skipped` one, and gives each to the counters."""
        parsed, each_cost = self.parsed, price(each)
        is_worth_it = each_cost > _LEAST_SYMMETRIC_COST and listed > 1 and not with_boards
        symmetries = parsed.symmetry_count() if is_worth_it else 1
        work = {kind: units * listed / symmetries for kind, units in each.items()}
        work |= {"plan": 1, "range step": self.survey.steps, "way listed": listed, **(setup or {})}
        cost = price(work)

        def chunks() -> Iterator[Chunk]:
            room = int(min(chunk_cost(cost) / each_cost, 2 * listed + 100, _MOST_HANDS_IN_A_BATCH / self.players)) + 1
            made, batches = counters(), DealBatches(parsed, room, symmetries > 1, skipped, with_boards)
            return (partial(counter.run, batch) for batch in batches for counter in made)

        return Plan(name, work, cost, self.deals, chunks)


def cheapest_plan(parsed: ParsedSpot, survey: Survey, detail: bool, by_hand: bool = False) -> Plan:
    found = []
    for plan in plans(parsed, survey, detail, by_hand):
        if plan.name == "matchups":  # nothing beats a lookup
            return plan
        found.append(plan)
    found.sort(key=lambda plan: plan.cost)
    if found[0].name == "sweep" and any(
        weight < _LEAST_SWEPT_WEIGHT for hands in parsed.ranges() for _, weight in hands
    ):
        return found[1]
    return found[0]


def hand_equities(parsed: ParsedSpot, survey: Survey) -> dict[tuple[int, int], tuple[float, float]]:
    """Heads-up in hold'em: the first seat's equity and weight with each pair of ids that it can hold."""
    plan = cheapest_plan(parsed, survey, detail=False, by_hand=True)
    if parsed.game.wild_cards and plan.cost > 3600e9:
        raise GameError(Message("too_many_wild_deals", deals=plan.deals))
    return run_plan(plan, partial(empty_sums, parsed, by_hand=True), None).hand_equities()
