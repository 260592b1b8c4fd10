"""The games. Each is one row here; the kernels see it as the `Rules` of game.pxd."""

from typing import NamedTuple

from wildhand.messages.message import Message
from wildhand.rules.orders import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, Order


class Street(NamedTuple):
    """The cards that are out once a round is dealt."""

    hole: int  # for each seat
    board: int


class Variant(NamedTuple):
    title: str
    streets: tuple[Street, ...]
    orders: tuple[Order, ...]  # two split the pot, and the first takes it all if nobody qualifies for the second
    hole_plays: int = 0  # exactly so many hole cards are among the five; zero for any number

    @property
    def is_split(self) -> bool:
        return len(self.orders) > 1

    @property
    def has_draw(self) -> bool:
        """Whether the whole hand is dealt at once, and there is no board."""
        return len(self.streets) == 1 and not self.streets[0].board

    @property
    def least_board(self) -> int:
        """The fewest board cards with which a hand can be ranked."""
        return max(0, self.orders[0].sizes[0] - (self.hole_plays or self.streets[-1].hole))

    def fault(self) -> Message | None:
        """Why the engine cannot play it. The kernels' arrays have room for no more than this allows."""
        if not self.streets or not all(isinstance(street, Street) for street in self.streets):
            return Message("variant_without_streets")
        if any(list(counts) != sorted(counts) for counts in zip(*self.streets, strict=True)):
            return Message("variant_streets_fall")
        (hole, board), plays = self.streets[-1], self.hole_plays
        if not (1 <= hole <= 7 and 0 <= board <= 5):
            return Message("variant_sizes")
        if len(self.orders) != 1 and [order.kind == "high" for order in self.orders] != [True, False]:
            return Message("variant_orders")
        if self.orders[0].least != 1:
            return Message("variant_least_strength")
        if plays and not (1 <= plays <= min(hole, 5) and board > 0 and 5 - plays <= board):
            return Message("variant_hole_plays", plays=plays)
        ranked = 5 if plays else hole + board
        if any(ranked not in order.sizes for order in self.orders):
            return Message("variant_hand_size", count=ranked)
        return None


def _with_a_flop(hole: int) -> tuple[Street, ...]:
    return tuple(Street(hole, board) for board in (0, 3, 4, 5))


_STUD = tuple(Street(hole, 0) for hole in range(3, 8))
_HI_LO = (HIGH, EIGHT_OR_BETTER)

VARIANTS = {
    "holdem": Variant("hold'em", _with_a_flop(2), (HIGH,)),
    "omaha": Variant("Omaha", _with_a_flop(4), (HIGH,), hole_plays=2),
    "omaha5": Variant("5-card Omaha", _with_a_flop(5), (HIGH,), hole_plays=2),
    "omaha6": Variant("6-card Omaha", _with_a_flop(6), (HIGH,), hole_plays=2),
    "omaha-hi-lo": Variant("Omaha hi-lo", _with_a_flop(4), _HI_LO, hole_plays=2),
    "omaha5-hi-lo": Variant("5-card Omaha hi-lo", _with_a_flop(5), _HI_LO, hole_plays=2),
    "omaha6-hi-lo": Variant("6-card Omaha hi-lo", _with_a_flop(6), _HI_LO, hole_plays=2),
    "stud": Variant("7-card stud", _STUD, (HIGH,)),
    "stud-hi-lo": Variant("stud hi-lo", _STUD, _HI_LO),
    "razz": Variant("razz", _STUD, (ACE_TO_FIVE,)),
    "draw": Variant("5-card draw", (Street(5, 0),), (HIGH,)),
    "a-5": Variant("ace-to-five draw", (Street(5, 0),), (ACE_TO_FIVE,)),
    "2-7": Variant("deuce-to-seven draw", (Street(5, 0),), (DEUCE_TO_SEVEN,)),
    "badugi": Variant("badugi", (Street(4, 0),), (BADUGI,)),
}

OTHER_SPELLINGS = {
    "nlhe": "holdem",
    "plo": "omaha",
    "plo5": "omaha5",
    "plo6": "omaha6",
    "omaha8": "omaha-hi-lo",
    "plo8": "omaha-hi-lo",
    "big-o": "omaha5-hi-lo",
    "stud8": "stud-hi-lo",
}
