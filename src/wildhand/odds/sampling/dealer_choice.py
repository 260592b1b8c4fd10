"""Chooses how to deal a spot's ranges, by trying. No try depends on the seed, so neither does the choice."""

from collections.abc import Callable
from math import fsum, inf, prod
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
_GRAPH_NANOSECONDS = 200_000_000  # to build a large one
_LEAST_TOTAL_WEIGHT = 1e-200  # below it, what underflows could matter


class Dealing(NamedTuple):
    dealer: Dealer | None  # of the ranges
    tries_per_deal: float
    try_nanoseconds: int
    weight: float = 0  # of all ways to deal the ranges, roughly, unless they seldom clash


EarlierDealing = Callable[[], Dealing]  # of the same ranges, with one known card less


def choose_dealer(
    parsed: ParsedSpot, earlier: EarlierDealing | None = None, wanted: float = inf, seconds: float = inf
) -> Dealing:
    """Refuses ranges for which it finds no deal. A sample will stop after about `wanted` deals, or `seconds`."""
    seats = [seat for seat, size in enumerate(parsed.range_sizes) if size]
    if not seats:
        return Dealing(None, 1, 1)
    if parsed.game.hole_size > 2:
        wide = OmahaDealer(parsed, sorted(seats, key=parsed.range_sizes.__getitem__))
        if not wide.rehearse(generator_state(0, -1), 1, _REHEARSED_TRIES)[0] and parsed.needs_too_many_cards():
            raise NoDealError(Message("ranges_clash", "players"))
        return _rehearsed(wide, len(seats) * STEP_NANOSECONDS, wide.tried_weight)
    dealer, range_cost = PairDealer(parsed, seats, None), DRAW_NANOSECONDS
    deals, tries = dealer.rehearse(generator_state(0, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
    if deals >= _REHEARSED_DEALS:
        return Dealing(dealer, tries / deals, 1 + len(seats) * range_cost)
    if parsed.needs_too_many_cards():
        raise NoDealError(Message("ranges_clash", "players"))
    if earlier and (dealing := _as_earlier(parsed, earlier(), wanted, seconds)):
        return dealing

    ranges = parsed.ranges()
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
            PairDealer(parsed, [seat for seat, _ in narrowest_first], Walker(graph, parsed)),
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


def _as_earlier(parsed: ParsedSpot, earlier: Dealing, wanted: float, seconds: float) -> Dealing | None:
    """The earlier dealer, which now fails also where it needs the new card. None if a graph of its own would repay."""
    assert isinstance(earlier.dealer, PairDealer)
    dealer = PairDealer(parsed, earlier.dealer.seats, earlier.dealer.walker)
    deals, tries = dealer.rehearse(generator_state(0, -1), _REHEARSED_DEALS, 10 * _REHEARSED_TRIES)
    if deals < 5:
        return None
    slowness = tries / deals / earlier.tries_per_deal
    if slowness > 2 and min(wanted * tries / deals * earlier.try_nanoseconds, 1e9 * seconds) > _GRAPH_NANOSECONDS:
        return None
    weight = earlier.weight / slowness or prod(filter(None, parsed.range_sizes)) * deals / tries
    return Dealing(dealer, tries / deals, earlier.try_nanoseconds, weight)
