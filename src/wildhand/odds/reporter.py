"""Turns tallies into results."""

import time
from collections.abc import Callable

from wildhand.errors import RangeError
from wildhand.odds.result import Equity, PlayerEquity, Shares
from wildhand.odds.sampling.dealer_choice import TINY_WEIGHTS
from wildhand.odds.sampling.run import standard_errors
from wildhand.odds.tally import Tally
from wildhand.rules.hand_type import HandType

PROGRESS_SECONDS = 0.1


class Reporter:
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
