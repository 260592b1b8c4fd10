"""Answers an equity question: picks the method, runs it, and reports progress."""

import time
from collections.abc import Callable
from functools import partial
from math import inf

from wildhand.cards.card import CARDS, Card
from wildhand.errors import GameError, RangeError
from wildhand.odds.exact.holes import survey_ranges
from wildhand.odds.exact.plan import cheapest_plan, hand_equities, run_plan
from wildhand.odds.players import read_spot
from wildhand.odds.result import Equity, PlayerEquity, Shares
from wildhand.odds.sampling.run import NO_DEAL, TINY_WEIGHTS, Limits, prepare_dealer, run_sample, standard_errors
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally
from wildhand.options import one_of, positive_number, shown, whole_number
from wildhand.rules.game import Game, strict_game
from wildhand.rules.hand_type import HandType

MOST_EXACT_DEALS = 10**13
AUTO_EXACT_NANOSECONDS = 250_000_000
DEFAULT_STDERR = 0.0002
PROGRESS_SECONDS = 0.1
_PROBES = 400
_TOO_LONG = "an exact count would take longer than one request may; sample instead"
_NO_LIMITS = Limits(inf, 0, inf, None)


def read_limits(method: str, trials: object, stderr: object, seconds: object, seed: object) -> Limits:
    one_of("method", method, ("auto", "exact", "sample"))
    if trials is stderr is seconds is seed is None:
        return _NO_LIMITS
    if method == "exact" and not (trials is stderr is seconds is None):
        raise GameError("trials, stderr and seconds end a sample, so they cannot go with method 'exact'")
    if isinstance(trials, float) and trials.is_integer():  # such as 1e6
        trials = int(trials)
    return Limits(
        inf if trials is None else min(whole_number("trials", trials, 1), 1 << 62),
        0 if stderr is None else positive_number("stderr", stderr),
        inf if seconds is None else positive_number("seconds", seconds),
        None if seed is None else whole_number("seed", seed, 0),
    )


class _Reporter:
    """Makes results, and shows them to `progress` about ten times a second."""

    def __init__(self, seats: tuple[str, ...], progress: Callable[[Equity], object] | None) -> None:
        self.seats, self.progress = seats, progress
        self.due = time.monotonic() + PROGRESS_SECONDS
        self.stopped_at: Equity | None = None

    def go_on(self, tally: Tally, done: float, seed: int | None) -> bool:
        if self.progress is None or time.monotonic() < self.due or done >= 1 or not tally.weight:
            return True
        result = self.result(tally, done, seed)
        answer = self.progress(result)
        self.due = time.monotonic() + PROGRESS_SECONDS
        # NumPy's False stops it too; None and 0 do not.
        if answer is False or (getattr(answer, "dtype", None) == "bool" and not answer):
            self.stopped_at = result
        return self.stopped_at is None

    def result(self, tally: Tally, done: float, seed: int | None) -> Equity:
        """Of a sample, or of a count if there is no seed."""
        total = tally.weight
        if not total:
            raise RangeError(TINY_WEIGHTS)
        moments = tally.moments()
        exact = seed is None and done == 1
        errors = [0.0 if exact else None] * len(moments) if seed is None else standard_errors(tally)
        types: list[Shares | None] = [None] * len(moments)
        outcomes = None
        if details := tally.details():
            types = [Shares({HandType(n): part / total for n, part in enumerate(seat) if part}) for seat in details[0]]
            ordered = sorted(details[1].items(), key=lambda outcome: (-outcome[1], outcome[0]))
            outcomes = Shares({_seats_in(winners): part / total for winners, part in ordered})
        players = [
            PlayerEquity(*own[:3], error, kinds) for own, error, kinds in zip(moments, errors, types, strict=True)
        ]
        return Equity(tuple(players), exact, tally.deals, done, seed, outcomes, self.seats)


def _seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(mask.bit_length()) if mask >> seat & 1)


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
    reporter = _Reporter(seats, progress)
    limited = limits[:3] != _NO_LIMITS[:3]
    may_count = method != "sample" and not limited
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
    limits = limits._replace(seconds=seconds, stderr=limits.stderr if limited else DEFAULT_STDERR)
    tally, seed = run_sample(spot, limits, detail, threads, reporter.go_on)
    return reporter.stopped_at or reporter.result(tally, 1.0, seed)


def solve_by_hand(
    hero: object, villain: object, board: object, dead: object, game: Game
) -> dict[tuple[Card, Card], float]:
    game = strict_game(game)
    if game.variant != "holdem":
        raise GameError(f"equity_by_hand is for hold'em, not {game.variant!r}")
    spot, _ = read_spot([hero, villain], board, dead, game)
    found = hand_equities(spot, *_survey(spot, 2000))
    return {(CARDS[high], CARDS[low]): found[high, low] for high, low in sorted(found, reverse=True)}
