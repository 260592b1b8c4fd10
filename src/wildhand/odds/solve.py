"""Answers an equity question: picks the method and runs it."""

import time
from collections.abc import Callable
from functools import partial
from math import inf

from wildhand.cards.card import CARDS, Card
from wildhand.errors import GameError, RangeError
from wildhand.odds.exact.counters import survey_ranges
from wildhand.odds.exact.plan import cheapest_plan, hand_equities, run_plan
from wildhand.odds.limits import Limits
from wildhand.odds.players import read_spot
from wildhand.odds.reporter import Reporter
from wildhand.odds.result import Equity
from wildhand.odds.sampling.dealer_choice import NO_DEAL, prepare_dealer
from wildhand.odds.sampling.run import run_sample
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally
from wildhand.options import shown
from wildhand.rules.game import Game, strict_game

MOST_EXACT_DEALS = 10**13
AUTO_EXACT_NANOSECONDS = 250_000_000
DEFAULT_STDERR = 0.0002
_PROBES = 400
_TOO_LONG = "an exact count would take longer than one request may; sample instead"


def _survey(spot: Spot, probes: int) -> tuple[float, float]:
    ways, steps, complete = survey_ranges(spot, probes)
    if not ways and complete:
        raise RangeError(NO_DEAL)
    return ways, steps


def solve(
    players: object,
    board: object,
    dead: object,
    game: Game,
    method: str,
    limits: Limits,
    detail: bool,
    threads: object,
    progress: Callable[[Equity], object] | None,
    deadline: float = inf,
) -> Equity:
    """At `deadline`, a time of `time.monotonic`, a sample stops and a count is refused."""
    if progress is not None and not callable(progress):
        raise GameError(f"progress must be a function, not {shown(progress)}")
    spot, seats = read_spot(players, board, dead, strict_game(game))
    reporter = Reporter(seats, progress)
    may_count = method != "sample" and not limits.end_a_sample
    ways, steps = _survey(spot, _PROBES if may_count else _PROBES // 10)
    if may_count:
        if not ways:  # the survey met no deal. This proves or disproves one, or gives up.
            prepare_dealer(spot)
            ways = 1
        plan = cheapest_plan(spot, ways, steps, detail)
        if method == "exact" and plan.deals > MOST_EXACT_DEALS:
            raise GameError(f"about {plan.deals:.1e} deals are too many to count (the limit is 10^13); sample them")
        allowed = 1e9 * (deadline - time.monotonic())
        if method == "exact" and plan.cost > 2 * allowed:
            raise GameError(_TOO_LONG)
        if method == "exact" or (
            plan.cost <= min(AUTO_EXACT_NANOSECONDS, allowed / 4) and plan.deals <= MOST_EXACT_DEALS
        ):

            def counting_goes_on(tally: Tally) -> bool:
                if method == "exact" and time.monotonic() > deadline:
                    raise GameError(_TOO_LONG)
                return reporter.go_on(tally, min(tally.deals / plan.deals, 0.999), None)

            tally = run_plan(plan, partial(Tally, spot, detail), threads, counting_goes_on)
            return reporter.stopped_at or reporter.result(tally, 1.0, None)

    seconds = min(limits.seconds, max(deadline - time.monotonic(), 1e-6))
    limits = limits._replace(seconds=seconds, stderr=limits.stderr if limits.end_a_sample else DEFAULT_STDERR)
    tally, seed = run_sample(spot, limits, detail, threads, reporter.go_on)
    return reporter.stopped_at or reporter.result(tally, 1.0, seed)


def solve_by_hand(
    hero: object, villain: object, board: object, dead: object, game: Game
) -> dict[tuple[Card, Card], float]:
    game = strict_game(game)
    if game.hole_size != 2:
        raise GameError(f"equity_by_hand is for hold'em, not {game.variant!r}")
    spot, _ = read_spot([hero, villain], board, dead, game)
    found = hand_equities(spot, *_survey(spot, 2000))
    return {(CARDS[high], CARDS[low]): found[high, low] for high, low in sorted(found, reverse=True)}
