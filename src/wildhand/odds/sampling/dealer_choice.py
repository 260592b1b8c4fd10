"""Chooses how to deal a spot's ranges, by trying. No try depends on the seed, so neither does the choice."""

from functools import reduce
from math import fsum, prod
from operator import or_
from typing import NamedTuple

from wildhand.errors import NoDealError, RangeError
from wildhand.messages.message import Message
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.sampling.sampler import Dealer, OmahaDealer, PairDealer, Walker
from wildhand.odds.sampling.seeds import generator_state
from wildhand.support.late_imports import LATE_IMPORTS

MOST_FRUITLESS_TRIES = 20_000_000

_REHEARSED_DEALS = 200
_REHEARSED_TRIES = 40_000
DRAW_NANOSECONDS, STEP_NANOSECONDS = 1, 8  # for one range in one try, without and with a graph
_LEAST_TOTAL_WEIGHT = 1e-200  # below it, what underflows could matter


class Dealing(NamedTuple):
    dealer: Dealer | None  # of the ranges
    tries_per_deal: float
    try_nanoseconds: int
    weight: float = 0  # of all ways to deal the ranges, roughly, unless they seldom clash


def choose_dealer(parsed: ParsedSpot) -> Dealing:
    """Refuses ranges for which it finds no deal."""
    seats = [seat for seat, size in enumerate(parsed.range_sizes) if size]
    if not seats:
        return Dealing(None, 1, 1)
    if parsed.game.hole_size > 2:
        wide = OmahaDealer(parsed, sorted(seats, key=parsed.range_sizes.__getitem__))
        return _rehearsed(wide, len(seats) * STEP_NANOSECONDS, wide.tried_weight)
    dealer, range_cost = PairDealer(parsed, seats, None), DRAW_NANOSECONDS
    deals, tries = dealer.rehearse(generator_state(0, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
    if deals >= _REHEARSED_DEALS:
        return Dealing(dealer, tries / deals, 1 + len(seats) * range_cost)

    ranges = parsed.ranges()
    if _too_few_cards(ranges):
        raise NoDealError(Message("ranges_clash", "players"))

    with LATE_IMPORTS:
        from wildhand.odds.sampling.graph import build_graph  # needs NumPy

    narrowest_first = sorted(zip(seats, ranges, strict=True), key=lambda entry: (len(entry[1]), entry[1]))
    graph = build_graph([hands for _, hands in narrowest_first])
    if graph.weight < _LEAST_TOTAL_WEIGHT:
        if graph.weight:
            raise RangeError(Message("tiny_weights", "players"))
        raise NoDealError(Message("ranges_clash", "players"))
    tried_weight = prod(fsum(weight for _, weight in hands) for hands in ranges)
    if tried_weight * DRAW_NANOSECONDS > graph.weight * STEP_NANOSECONDS:
        tried_weight = graph.weight
        dealer, range_cost = (
            PairDealer(parsed, [seat for seat, _ in narrowest_first], Walker(graph)),
            STEP_NANOSECONDS,
        )
    return _rehearsed(dealer, len(seats) * range_cost, tried_weight)


def _rehearsed(dealer: PairDealer | OmahaDealer, nanoseconds: int, tried_weight: float) -> Dealing:
    deals = tries = 0
    while deals < 5 and tries < MOST_FRUITLESS_TRIES // (10 if deals else 1):
        more_deals, more_tries = dealer.rehearse(generator_state(tries, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
        deals, tries = deals + more_deals, tries + more_tries
    if not deals:
        raise NoDealError(Message("no_deal_found", "players", tries=MOST_FRUITLESS_TRIES))
    return Dealing(dealer, tries / deals, 1 + nanoseconds, tried_weight * deals / tries)


def _too_few_cards(ranges: list[list[tuple[int, float]]]) -> bool:
    """Whether the ranges need more cards than there are, of all that they name or of one rank."""
    named = reduce(or_, (hand for hands in ranges for hand, _ in hands))
    return any(
        sum(min((hand & cards).bit_count() for hand, _ in hands) for hands in ranges) > cards.bit_count()
        for cards in (named, *(named & 15 << 4 * rank for rank in range(14)))
    )
