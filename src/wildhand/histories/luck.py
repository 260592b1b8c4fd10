"""Adds up one player's winnings, with and without the luck of all-ins."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from wildhand.histories.hand import PlayedHand

EXTREMES_KEPT = 3
_MOST_NAMES = 1000


class Result(NamedTuple):
    """One hand, for the player. Both amounts are less what it paid."""

    hand: PlayedHand
    seat: int
    is_all_in: bool
    won: Decimal
    expected: float

    @property
    def luck(self) -> float:
        return float(self.won) - self.expected


@dataclass
class Totals:
    """Of the hands in one unit. Those without a big blind are left out of the figures in big blinds."""

    unit: str
    hands: int = 0
    all_ins: int = 0
    won: Decimal = Decimal(0)
    luck: float = 0
    hands_with_blinds: int = 0
    blinds_won: float = 0
    blinds_of_luck: float = 0
    extremes: list[Result] = field(default_factory=list)  # the few unluckiest all-ins, and then the few luckiest

    @property
    def expected(self) -> float:
        return float(self.won) - self.luck

    def add(self, result: Result) -> None:
        big_blind = float(result.hand.big_blind or 0)
        self.hands += 1
        self.won += result.won
        if big_blind:
            self.hands_with_blinds += 1
            self.blinds_won += float(result.won) / big_blind
        if result.is_all_in:
            self.all_ins += 1
            self.luck += result.luck
            self.blinds_of_luck += result.luck / big_blind if big_blind else 0
            self.extremes = sorted([*self.extremes, result], key=lambda each: each.luck)
            del self.extremes[EXTREMES_KEPT:-EXTREMES_KEPT]


class LuckCount:
    """For the player of that name, or else for each hand's hero."""

    def __init__(self, player: str | None) -> None:
        self.player = player
        self.totals: dict[str, Totals] = {}
        self.names: Counter[str] = Counter()  # that were taken as the player's; until there is one, all that were seen
        self.repeats = 0
        self._seen: set[int] = set()  # A hash of each hand is all that grows.

    def add(self, hand: PlayedHand) -> Result | None:
        """None if the player was not dealt in, or the hand has been counted."""
        seat = hand.hero
        if self.player is not None:
            seat = hand.players.index(self.player) if self.player in hand.players else None
        if seat is None or not hand._dealt_in[seat]:
            if not self.totals and len(self.names) < _MOST_NAMES:
                self.names.update(hand.players)
            return None
        identity = hash(hand._identity)
        if identity in self._seen:
            self.repeats += 1
            return None
        self._seen.add(identity)
        if not self.totals:
            self.names.clear()
        if len(self.names) < _MOST_NAMES:
            self.names[hand.players[seat]] += 1
        is_all_in = hand._contest.all_in_board is not None and not hand.folded[seat]
        won = hand.won[seat] - hand.paid[seat]
        result = Result(
            hand, seat, is_all_in, won, hand.expected[seat] - float(hand.paid[seat]) if is_all_in else float(won)
        )
        if hand.unit not in self.totals:
            self.totals[hand.unit] = Totals(hand.unit)
        self.totals[hand.unit].add(result)
        return result
