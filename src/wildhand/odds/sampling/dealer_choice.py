"""Chooses how to deal a spot's ranges, by trying. No try depends on the seed, so neither does the choice."""

from functools import reduce
from math import fsum, prod
from operator import or_

from wildhand.errors import RangeError
from wildhand.odds.sampling.sampler import Dealer, Walker
from wildhand.odds.sampling.seeds import generator_state
from wildhand.odds.spot import Spot

MOST_FRUITLESS_TRIES = 2_000_000
NO_DEAL = "players: the ranges cannot all be dealt; their hands always clash"
TINY_WEIGHTS = "players: the weights of the only deals are too small to compute with"

_REHEARSED_DEALS = 200
_REHEARSED_TRIES = 40_000
DRAW_NANOSECONDS, STEP_NANOSECONDS = 1, 40  # for one range in one try, without and with a graph
_LEAST_TOTAL_WEIGHT = 1e-200  # below it, what underflows could matter


def prepare_dealer(spot: Spot) -> tuple[Dealer, float]:
    """A dealer, and about how many tries it needs for a deal. Refuses ranges for which it finds none."""
    seats = [seat for seat, size in enumerate(spot.range_sizes) if size]
    dealer = Dealer(spot, seats, None)
    if not seats:
        return dealer, 1
    deals, tries = dealer.rehearse(generator_state(0, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
    if deals >= _REHEARSED_DEALS:
        return dealer, tries / deals

    if _too_few_cards(spot.ranges()):
        raise RangeError(NO_DEAL)

    from wildhand.odds.sampling.graph import build_graph  # needs NumPy

    narrowest_first = sorted(zip(seats, spot.ranges(), strict=True), key=lambda entry: len(entry[1]))
    graph = build_graph([hands for _, hands in narrowest_first])
    if graph.weight < _LEAST_TOTAL_WEIGHT:
        raise RangeError(TINY_WEIGHTS if graph.weight else NO_DEAL)
    plain_weight = prod(fsum(weight for _, weight in hands) for _, hands in narrowest_first)
    if plain_weight * DRAW_NANOSECONDS > graph.weight * STEP_NANOSECONDS:
        dealer = Dealer(spot, [seat for seat, _ in narrowest_first], Walker(graph))
    deals = tries = 0
    while deals < 5 and tries < MOST_FRUITLESS_TRIES:
        more_deals, more_tries = dealer.rehearse(generator_state(tries, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
        deals, tries = deals + more_deals, tries + more_tries
    if not deals:
        raise RangeError(
            f"players: found no deal in {MOST_FRUITLESS_TRIES:,} tries; the ranges clash always, or nearly always"
        )
    return dealer, tries / deals


def _too_few_cards(ranges: list[list[tuple[int, float]]]) -> bool:
    """Whether the ranges need more cards than there are, of all that they name or of one rank."""
    named = reduce(or_, (hand for hands in ranges for hand, _ in hands))
    return any(
        sum(min((hand & cards).bit_count() for hand, _ in hands) for hands in ranges) > cards.bit_count()
        for cards in (named, *(named & 15 << 4 * rank for rank in range(14)))
    )
