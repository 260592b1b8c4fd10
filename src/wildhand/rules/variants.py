"""The games. Each is one row here; the kernels see it as the `Rules` of game.pxd."""

from typing import NamedTuple

from wildhand.rules.orders import HIGH, Order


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
    def least_board(self) -> int:
        """The fewest board cards with which five cards can play."""
        return max(0, 5 - (self.hole_plays or self.streets[-1].hole))


def _with_a_flop(hole: int) -> tuple[Street, ...]:
    return tuple(Street(hole, board) for board in (0, 3, 4, 5))


VARIANTS = {
    "holdem": Variant("hold'em", _with_a_flop(2), (HIGH,)),
    "omaha": Variant("Omaha", _with_a_flop(4), (HIGH,), hole_plays=2),
    "omaha5": Variant("5-card Omaha", _with_a_flop(5), (HIGH,), hole_plays=2),
    "omaha6": Variant("6-card Omaha", _with_a_flop(6), (HIGH,), hole_plays=2),
}
