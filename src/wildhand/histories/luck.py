"""Adds up one player's winnings, with and without the luck of all-ins."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from wildhand.errors import WildhandError
from wildhand.histories.hand import PlayedHand
from wildhand.histories.money import CHIPS, PLAY_MONEY
from wildhand.messages.message import Message

EXTREMES_KEPT = 3
MOST_SKIPPED = 0.02  # of all hands. With more, the totals cannot be trusted.
_MOST_NAMES = 1000
_RIVER = 3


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
    """Of the hands of one heap. Those without a big blind are left out of the figures in big blinds."""

    unit: str
    site: str | None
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


class SavedForTwo(WildhandError):
    """One hand has come with two heroes."""


def heap_of(hand: PlayedHand) -> tuple[str, str | None]:
    """The unit, and for chips and play money the site, since those are worth nothing elsewhere."""
    return hand.unit, hand.site if hand.unit in (CHIPS, PLAY_MONEY) else None


def heap_in_words(unit: str, site: str | None) -> str:
    name = "play money" if unit == PLAY_MONEY else unit
    return f"{site} {name}" if site else name


class LuckCount:
    """For the player of that name, or else for each hand's hero."""

    def __init__(self, player: str | None) -> None:
        self.player = player
        self.totals: dict[tuple[str, str | None], Totals] = {}
        self.names: Counter[str] = Counter()  # that were taken as the player's; until there is one, all that were seen
        self.hands_read = self.repeats = self.skipped = 0
        self._seen: dict[int, str] = {}  # A hash of each hand, with the player's name, is all that grows.
        self._waiting: dict[int, tuple[PlayedHand, int]] = {}

    def results(self, hands: Iterable[PlayedHand]) -> Iterator[Result | None]:
        """None for a hand that adds nothing now: the player was not dealt in, it has been counted, or it waits."""
        for hand in hands:
            self.hands_read += 1
            yield self._meet(hand)
        for hand, seat in self._waiting.values():
            yield self._count(hand, seat)

    @property
    def has_skipped_too_many(self) -> bool:
        return self.skipped > MOST_SKIPPED * (self.skipped + self.hands_read)

    def _meet(self, hand: PlayedHand) -> Result | None:
        seat = hand.hero
        if self.player is not None:
            seat = hand.players.index(self.player) if self.player in hand.players else None
        if seat is None or not hand._dealt_in[seat]:
            if not self.totals and len(self.names) < _MOST_NAMES:
                self.names.update(hand.players)
            return None
        identity, name = hash(hand._identity), sys.intern(hand.players[seat])
        is_repeat = identity in self._seen
        if (other := self._seen.setdefault(identity, name)) != name:
            first, second = sorted((name, other))
            raise SavedForTwo(Message("saved_for_two", first=first, second=second))
        self.repeats += is_repeat
        if is_repeat and identity not in self._waiting:
            return None
        if self.player is not None and _lacks_an_all_in_hand(hand, seat):
            self._waiting[identity] = hand, seat
            return None
        self._waiting.pop(identity, None)
        return self._count(hand, seat)

    def _count(self, hand: PlayedHand, seat: int) -> Result:
        if not self.totals:
            self.names.clear()
        if len(self.names) < _MOST_NAMES:
            self.names[hand.players[seat]] += 1
        is_all_in = hand._contest.all_in_board is not None and not hand.folded[seat]
        won = hand.won[seat] - hand.paid[seat]
        expected = hand.expected[seat] - float(hand.paid[seat]) if is_all_in else float(won)
        result, heap = Result(hand, seat, is_all_in, won, expected), heap_of(hand)
        if heap not in self.totals:
            self.totals[heap] = Totals(*heap)
        self.totals[heap].add(result)
        return result


def _lacks_an_all_in_hand(hand: PlayedHand, seat: int) -> bool:
    """Whether it would be an all-in but for cards that were mucked. The file of their owner may still come."""
    if hand._contest.all_in_board is not None or hand.folded[seat] or hand.folded.count(False) < 2:
        return False
    return bool(hand.game.board_size and hand.actions and hand.actions[-1].street < _RIVER)
