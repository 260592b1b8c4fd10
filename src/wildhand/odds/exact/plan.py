"""Chooses the cheapest way to count a spot, and runs it.

A way's work is so many units of several kinds, and costs.py has the time of each. No choice reads a clock, so a spot is
counted alike, and its sums round alike, on every machine.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, comb
from typing import NamedTuple

from wildhand.errors import GameError
from wildhand.odds.exact.costs import COSTS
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
from wildhand.odds.question import Ledger, Question, open_ledger
from wildhand.rules.game import FAMILIES
from wildhand.rules.variants import VARIANTS
from wildhand.workers import CHUNK_NANOSECONDS, run_chunks, thread_count

Chunk = Callable[[Ledger], Ledger]
Work = dict[str, float]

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


class Plan(NamedTuple):
    name: str
    work: Work
    cost: float
    deals: float  # an estimate, if ranges can clash
    chunks: Callable[[], Iterator[Chunk]]


def plans(question: Question, survey: Survey, detail: bool, by_hand: bool = False) -> Iterator[Plan]:
    """Every way to count this spot. The last is the plain one."""
    family, players, missing, free = question.family, question.players, question.board_unknown, question.free_cards
    ways = survey.ways * question.unknown_ways
    deals = ways * question.boards_per_deal
    by_deals = partial(_by_deals, question, survey, deals)
    duel = family >= HOLDEM and players == 2 and not detail
    # Of boards: the multisets of ranks that complete one, for each number of jokers drawn.
    classes = sum(comb(12 + missing - jokers, 12) for jokers in range(min(question.free_wilds, missing) + 1))

    if duel and family == DEFAULT_HOLDEM and missing == 5 and not question.has_dead_cards:
        yield by_deals("matchups", MatchupCounter, ways, {"matchup": 1})
    if family >= FLOP_GAME:
        kind = ("hold'em" if family >= HOLDEM else "Omaha") + " in detail" * detail
        pairs = players * comb(question.game.hole_size, 2)
        whole = missing == 5 and not detail  # those without a joker then go in bulk
        singly = classes - whole * comb(17, 12)
        work: Work = {"class list": 1, "class": singly, f"class and pair, {kind}": singly * pairs}
        work |= {
            "whole boards": whole,
            "whole boards and pair": whole * pairs,
        }
        yield by_deals("classes", ClassCounter, ways, work)
    if family == FLOP_GAME and ways > 1 and missing <= 2:
        run_outs, kind = comb(free, missing), "in detail" if detail else "heads-up" if players == 2 else "multiway"
        work = {"series": players, f"strength compared, {kind}": run_outs * players}
        work |= {"series merged": pairs / players, "strength merged": run_outs * pairs / players}
        yield by_deals("series", SeriesCounter, ways, work, {"strength listed": comb(free, 2) * run_outs})
    if family >= HOLDEM and ways > 1:
        unknown, run_outs = question.unknown_counts, comb(free, missing)
        sizes = (size or comb(free, count) for size, count in zip(question.range_sizes, unknown, strict=True))
        hands = min(comb(free, 2), sum(sizes))
        if missing <= 2:
            kind = "in detail" if detail else "heads-up" if duel else "multiway"
            work = {"series": players, f"strength compared, {kind}": run_outs * players}
            yield by_deals("series", SeriesCounter, ways, work, {"strength listed": hands * run_outs})
        if duel and (unknown[1] == 2 or (unknown[0] == 2 and not by_hand)):  # a count by hand must deal the first seat
            work = {"versus class": classes, "versus board": run_outs}
            listed = ways / comb(free - sum(unknown) + 2 - 2 * question.has_ranges, 2)
            yield by_deals("versus", VersusCounter, listed, work, skipped=1 if unknown[1] == 2 else 0)
        if duel:
            swept = run_outs / question.symmetry_count()
            work = {"sweep": 1, "sweep board listed": run_outs, "sweep board": swept, "sweep hand": swept * hands}
            yield Plan("sweep", work, price(work), deals, partial(_sweep_chunks, question, price(work)))
    variant, game = VARIANTS[question.game.variant], question.game
    fives = variant.hole_plays and comb(game.hole_size, variant.hole_plays) * comb(
        game.board_size, 5 - variant.hole_plays
    )
    ranked = players * len(variant.orders)
    if question.has_flop and family < FLOP_GAME:
        work = _wild_work(question, ranked, fives, len(variant.orders) > 1 or detail)
        yield by_deals("wild boards", WildCounter, ways, work)
    if not game.board_size and not detail and not question.has_side_pots:
        yield from _plans_without_a_board(question, by_deals, ways, len(variant.orders))
    yield by_deals("plain", PlainCounter, deals, {"plain hand": ranked, "plain five": ranked * fives})


def _wild_work(question: Question, ranked: int, fives: int, class_by_class: bool) -> Work:
    """Of one way to deal the seats. Cards that they do not have yet are taken to be tame."""
    missing, tame = question.board_unknown, question.free_cards - question.free_wilds
    drawn = [missing - wilds for wilds in range(min(question.free_wilds, missing) + 1)]
    by_classes = max(0, 3 - question.wilds_held)
    classes = sum(comb(12 + cards, 12) for cards in drawn[:by_classes])
    hands = ranked * sum(comb(tame, cards) for cards in drawn[by_classes:])
    pairs = "class and pair, " + ("settled" if class_by_class else "Omaha" if fives else "hold'em")
    pair_count = ranked * comb(question.game.hole_size, 2)
    return {
        "class list": 1,
        "class": classes,
        pairs: classes * pair_count,
        "plain hand": hands,
        "plain five": hands * fives,
    }


def _plans_without_a_board(
    question: Question, by_deals: Callable[..., Plan], deals: float, sides: int
) -> Iterator[Plan]:
    unknown, free = question.unknown_counts, question.free_cards
    last = unknown.index(max(unknown))
    completions = comb(free, unknown[last])
    if completions <= _MOST_COMPLETIONS:
        listed = deals / comb(free - sum(unknown) + unknown[last], unknown[last])
        work: Work = {"plain hand": question.players * sides, "completion compared": completions}
        yield by_deals(
            "last seat",
            lambda own: LastSeatCounter(own, last),
            listed,
            work,
            {"completion": completions * sides},
            skipped=last,
        )
    if question.players == 2 and sides == 1 and unknown[last] <= 4:
        both = sum(comb(free, count) for count in unknown)
        work = {"sweep": 1, "completion": both, "subset swept": both * 2 ** min(unknown)}
        yield Plan("two hands", work, price(work), deals, lambda: iter([partial(sweep_two_hands, question)]))


def price(work: Work) -> float:
    return sum([units * COSTS[kind] for kind, units in work.items()])


def _by_deals(
    question: Question,
    survey: Survey,
    deals: float,
    name: str,
    counter: Callable[..., Counter],
    listed: float,
    each: Work,
    setup: Work | None = None,
    skipped: int = -1,
) -> Plan:
    """A plan that lists so many ways to deal, and gives each to a counter."""
    plain, each_cost = counter is PlainCounter, price(each)
    symmetries = question.symmetry_count() if each_cost > _LEAST_SYMMETRIC_COST and listed > 1 and not plain else 1
    work = {kind: units * listed / symmetries for kind, units in each.items()}
    work |= {"plan": 1, "range step": survey.steps, "way listed": listed, **(setup or {})}
    cost = price(work)

    def chunks() -> Iterator[Chunk]:
        if counter is not VersusCounter:
            counters = [counter(question)]
        else:  # before the flop, even one hand against a random one is too long for a chunk
            parts = ceil(each_cost / CHUNK_NANOSECONDS)
            counters = [counter(question, 1 - skipped, part, parts) for part in range(parts)]
        room = int(min(_chunk_cost(cost) / each_cost, 2 * listed + 100, _MOST_HANDS_IN_A_BATCH / question.players)) + 1
        batches = DealBatches(question, room, symmetries > 1, skipped, plain)
        return (partial(each_counter.run, batch) for batch in batches for each_counter in counters)

    return Plan(name, work, cost, deals, chunks)


def cheapest_plan(question: Question, survey: Survey, detail: bool, by_hand: bool = False) -> Plan:
    found = []
    for plan in plans(question, survey, detail, by_hand):
        if plan.name == "matchups":  # nothing beats a lookup
            return plan
        found.append(plan)
    found.sort(key=lambda plan: plan.cost)
    if found[0].name == "sweep" and any(
        weight < _LEAST_SWEPT_WEIGHT for hands in question.ranges() for _, weight in hands
    ):
        return found[1]
    return found[0]


def run_plan(
    plan: Plan, new_ledger: Callable[[], Ledger], threads: object, go_on: Callable[[Ledger], bool] = lambda _: True
) -> Ledger:
    """The sum of the chunks, until `go_on` refuses one of the sums so far."""
    total = new_ledger()

    def collect(part: Ledger) -> bool:
        total.add(part)
        return go_on(total)

    run_chunks(lambda chunk: chunk(new_ledger()), plan.chunks(), thread_count(threads, plan.cost / 2), collect)
    return total


def _chunk_cost(cost: float) -> float:
    """Even a short count is cut up for threads, and always alike, so that its sums round alike."""
    return min(CHUNK_NANOSECONDS, max(cost / 16, 1_000_000))


def _sweep_chunks(question: Question, cost: float) -> Iterator[Chunk]:
    sweep, parts = Sweep(question), ceil(cost / _chunk_cost(cost))
    return (partial(sweep.run, part, parts) for part in range(parts))


def hand_equities(question: Question, survey: Survey) -> dict[tuple[int, int], tuple[float, float]]:
    """Heads-up in hold'em: the first seat's equity and weight with each pair of ids that it can hold."""
    plan = cheapest_plan(question, survey, detail=False, by_hand=True)
    if question.game.wild_cards and plan.cost > 3600e9:
        raise GameError(f"with wild cards, counting {plan.deals:.1e} deals would take over an hour; narrow the ranges")
    return run_plan(plan, partial(open_ledger, question, by_hand=True), None).hand_equities()
