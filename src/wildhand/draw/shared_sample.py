"""One sample for all the holds of a hand, in which they share each deal of the opponents."""

import time
from typing import Self

from wildhand.cards.card import Card
from wildhand.odds.limits import Limits
from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.model.result import PlayerEquity
from wildhand.odds.sampling.dealer_choice import by_draws
from wildhand.odds.sampling.run import Source, sample_into
from wildhand.odds.sampling.sampler import DrawDealer, sample_holds
from wildhand.rules.draws import DEALT, Draws

_HOLD_NANOSECONDS = 5  # to rank and record one hold in one deal, roughly


class _HoldSums:
    """The sums of each hold, by a bit for each card that it keeps."""

    def __init__(self, parsed: ParsedSpot) -> None:
        self.each = [empty_sums(parsed) for _ in range(1 << parsed.game.hole_size)]

    @property
    def deals(self) -> int:
        return self.each[0].deals

    @property
    def effective_deals(self) -> float:
        return self.deals

    def add(self, other: Self) -> None:
        for own, more in zip(self.each, other.each, strict=True):
            own.add(more)

    def greatest_error(self) -> float:
        return max(sums.greatest_error() for sums in self.each)


def sample_together(
    hand: tuple[Card, ...], parsed: ParsedSpot, draws: Draws, limits: Limits, threads: object
) -> list[PlayerEquity] | None:
    """In `parsed`, the hand is dead and the first seat is random. None if the holds cannot share their deals.

    They can if there is one draw, and the deck cannot run out. What a hold takes then leaves the others' chances alone.
    """
    dealt = parsed.labels.count(DEALT)
    dealing = by_draws(parsed, draws) if draws.rounds == 1 and dealt * len(hand) <= parsed.spare_cards else None
    if dealing is None or not isinstance(dealer := dealing.dealer, DrawDealer):
        return None

    def draw(state: bytes, size: int) -> _HoldSums:
        sums = _HoldSums(parsed)
        sample_holds(dealer, hand, state, size, sums.each)
        return sums

    total = _HoldSums(parsed)
    source = Source(draw, dealing.try_nanoseconds + _HOLD_NANOSECONDS * len(total.each))
    seed = sample_into(total, source, limits, time.monotonic(), threads, lambda *_: True)
    return [sums.result(1.0, seed).players[0] for sums in total.each]
