"""Chooses how to deal a spot's ranges, by trying. No try depends on the seed, so neither does the choice."""

from math import fsum, inf, prod
from typing import NamedTuple

from wildhand.errors import GameError, NoDealError, RangeError
from wildhand.messages.message import Message
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.sampling.sampler import (
    LIST_LIMITS,
    Dealer,
    DrawDealer,
    ListDealer,
    OmahaDealer,
    PairDealer,
    TurnDealer,
    Walker,
)
from wildhand.odds.sampling.seeds import generator_state
from wildhand.rules.draws import DEALT, Draws
from wildhand.rules.game import FAMILIES
from wildhand.support.checkpoints import checkpoint
from wildhand.support.late_imports import LATE_IMPORTS

_, FLOP_GAME, HOLDEM, _ = FAMILIES
MOST_FRUITLESS_TRIES = 20_000_000

_REHEARSED_DEALS = 200
_REHEARSED_TRIES = 40_000
_REHEARSED_TURNS = 48
_LEAST_TOTAL_WEIGHT = 1e-200  # below it, what underflows could matter
_LIGHT_WEIGHT = 1e-3

# These times are rough. They choose the dealer, so to change one is to change what a seed gives.
_PAIR_NANOSECONDS, _OMAHA_NANOSECONDS, _STEP_NANOSECONDS = 1, 5, 15  # Each is for one range in one try.
_TURN_NANOSECONDS, _LOOK_NANOSECONDS, _FREE_HAND_NANOSECONDS = 60, 0.3, 6
_DRAW_NANOSECONDS = 25  # This is for one seat in one draw.
_UNBEATEN_NANOSECONDS = 30  # No other dealer is worth trying if a deal takes less than this for each range.
_GRAPH_NANOSECONDS = 200_000_000  # to build a large one
_MOST_SEARCH_NANOSECONDS = 500_000_000

# By the cards to come: roughly how much of an equity's variance is in the hands that are dealt, and not in the board.
_VARIANCE_OF_HANDS = (1, 0.5, 0.3, 0.2, 0.15, 0.1)
_RUNS = (1, 16, 32, 64)


class Dealing(NamedTuple):
    dealer: Dealer | None  # of the ranges, or of the draws
    tries_per_deal: float
    try_nanoseconds: float
    weight: float = 0  # of all ways to deal the ranges, roughly, unless they seldom clash
    runs: int = 1  # Each deal of the ranges is run out this often.
    worth: float = 1  # It is then as good as so many independent deals of equal weight.

    def nanoseconds(self, parsed: ParsedSpot, detail: bool = False) -> float:
        """Of a deal, with its runs."""
        return self.tries_per_deal * self.try_nanoseconds + self.runs * parsed.players * seat_nanoseconds(
            parsed, detail
        )


def seat_nanoseconds(parsed: ParsedSpot, detail: bool) -> int:
    """Roughly, in one trial. This sizes the chunks, so to change it is to change what a seed gives."""
    if parsed.family >= FLOP_GAME:
        return parsed.board_count * ((5 if parsed.family >= HOLDEM else 20) + 8 * detail)
    return parsed.board_count * ((1000 if parsed.is_slow_to_rank else 50) + 8 * detail)


def choose_dealer(parsed: ParsedSpot, wanted: float = inf, seconds: float = inf) -> Dealing:
    """Refuses ranges for which it finds no deal. A sample will stop after about `wanted` deals, or `seconds`."""
    sizes = parsed.range_sizes
    seats = sorted((seat for seat, size in enumerate(sizes) if size), key=sizes.__getitem__)
    if not seats:
        return Dealing(None, 1, 1)
    is_holdem = parsed.game.hole_size == 2
    redrawer = PairDealer(parsed, seats, None) if is_holdem else OmahaDealer(parsed, seats)
    try_nanoseconds = len(seats) * (_PAIR_NANOSECONDS if is_holdem else _OMAHA_NANOSECONDS)
    tried_weight = redrawer.tried_weight if isinstance(redrawer, OmahaDealer) else 0
    redrawn = _rehearsed(redrawer, try_nanoseconds, tried_weight, _REHEARSED_TRIES)
    if redrawn and is_holdem and _suits_a_list(parsed, seats, wanted * (redrawn.tries_per_deal - 1)):
        return Dealing(ListDealer(parsed, seats), 1, 2)
    if redrawn and redrawn.tries_per_deal * try_nanoseconds < _UNBEATEN_NANOSECONDS * len(seats):
        return redrawn
    if not redrawn and parsed.needs_too_many_cards():
        raise NoDealError(Message("ranges_clash", "players"))

    def cost(dealing: Dealing | None) -> float:
        return inf if dealing is None else dealing.nanoseconds(parsed) / dealing.worth

    best = min(redrawn, in_turns(parsed, seats), key=cost)
    if is_holdem and (best is None or min(wanted * cost(best), 1e9 * seconds) > 2 * _GRAPH_NANOSECONDS):
        best = min(best, by_graph(parsed), key=cost)
    elif best is None:
        best = _rehearsed(redrawer, try_nanoseconds, tried_weight, MOST_FRUITLESS_TRIES)
    if best is None:
        raise NoDealError(Message("no_deal_found", "players", tries=MOST_FRUITLESS_TRIES))
    return best


def by_draws(parsed: ParsedSpot, draws: Draws) -> Dealing | None:
    """None if no seat has to choose among unknown cards, so that its cards to come are simply dealt."""
    dealt = [label == DEALT for label in parsed.labels]
    choosing = [count for seat, count in enumerate(parsed.unknown_counts) if dealt[seat] or draws.rounds > 1]
    most = max(choosing, default=0)
    if not most:
        return None
    if most > parsed.spare_cards:
        field = "draws" if draws.rounds > 1 else None
        raise GameError(Message("too_few_to_redraw", field, count=most, left=parsed.spare_cards))
    return Dealing(
        DrawDealer(parsed, (), draws, dealt), 1, _DRAW_NANOSECONDS * (parsed.players * draws.rounds + sum(dealt))
    )


def _suits_a_list(parsed: ParsedSpot, seats: list[int], failed_tries: float) -> bool:
    """Whether the ways to deal the ranges can be listed, in less time than the tries that would otherwise fail."""
    (most_ranges, fewest_ways, most_ways), ways = LIST_LIMITS, prod(filter(None, parsed.range_sizes))
    repays = 3 * max(ways, fewest_ways) < failed_tries
    return repays and 1 < len(seats) <= most_ranges and ways <= most_ways and parsed.least_weight == 1


def _rehearsed(dealer: PairDealer | OmahaDealer, nanoseconds: int, tried_weight: float, most: int) -> Dealing | None:
    """None if `most` tries find no deal."""
    deals = tries = 0
    while deals < 5 and tries < most // (10 if deals else 1):
        checkpoint()
        more_deals, more_tries = dealer.rehearse(generator_state(tries, -1), _REHEARSED_DEALS, _REHEARSED_TRIES)
        deals, tries = deals + more_deals, tries + more_tries
    return Dealing(dealer, tries / deals, 1 + nanoseconds, tried_weight * deals / tries) if deals else None


def in_turns(parsed: ParsedSpot, seats: list[int]) -> Dealing | None:
    """None if it finds no deal, or if it might never meet the light hands that the deals need."""
    dealer = TurnDealer(parsed, seats)
    if parsed.least_weight < _LIGHT_WEIGHT and not dealer.has_sound_tilts:
        return None
    weights: list[float] = []
    rounds, tries, spent = 0, 0, 0.0
    while len(weights) < _REHEARSED_TURNS / 2 and spent < _MOST_SEARCH_NANOSECONDS:
        checkpoint()
        more, looked, free, has_widened = dealer.rehearse(generator_state(rounds, -1), _REHEARSED_TURNS)
        nanoseconds = len(seats) * _TURN_NANOSECONDS + looked * _LOOK_NANOSECONDS + free * _FREE_HAND_NANOSECONDS
        rounds, spent = rounds + 1, spent + len(more) * nanoseconds
        tries, weights = (0, []) if has_widened else (tries + len(more), [*weights, *filter(None, more)])
    total, deals = fsum(weights), len(weights)
    if total < _LEAST_TOTAL_WEIGHT:
        return None
    dealer.scale = deals / total
    evenness = 1 / fsum((weight / total) ** 2 for weight in weights) / deals
    share = _VARIANCE_OF_HANDS[parsed.cards_to_come]
    dealing = Dealing(dealer, tries / deals, nanoseconds, total / tries)
    choices = (dealing._replace(runs=runs, worth=evenness / (share + (1 - share) / runs)) for runs in _RUNS)
    dealing = min(choices, key=lambda each: each.nanoseconds(parsed) / each.worth)
    dealer.runs = dealing.runs
    return dealing


def by_graph(parsed: ParsedSpot) -> Dealing | None:
    """For hold'em. Unlike the other dealers, it may prove that there is no deal."""
    with LATE_IMPORTS:
        from wildhand.odds.sampling.dealers.graph import build_graph  # needs NumPy

    seats = [seat for seat, size in enumerate(parsed.range_sizes) if size]
    narrowest_first = sorted(zip(seats, parsed.ranges(), strict=True), key=lambda entry: (len(entry[1]), entry[1]))
    graph = build_graph([hands for _, hands in narrowest_first])
    if graph.weight < _LEAST_TOTAL_WEIGHT:
        if graph.weight:
            raise RangeError(Message("tiny_weights", "players"))
        raise NoDealError(Message("ranges_clash", "players"))
    dealer = PairDealer(parsed, [seat for seat, _ in narrowest_first], Walker(graph, parsed))
    return _rehearsed(dealer, len(seats) * _STEP_NANOSECONDS, graph.weight, MOST_FRUITLESS_TRIES)
