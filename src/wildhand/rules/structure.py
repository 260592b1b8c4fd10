"""`Structure`: what follows from the fields of a `Variant`. The kernels see it as the `Rules` of game.pxd."""

from wildhand.rules.orders import HIGH, Order

Street = tuple[int, int]  # Once a round is dealt, so many cards are out for each seat, and on the board.


class Structure:
    def __init__(
        self, title: str, streets: tuple[Street, ...], orders: tuple[Order, ...], plays: tuple[int, int], has_draw: bool
    ) -> None:
        self.title, self.streets = title, streets
        self.hole, self.board = streets[-1]
        self.first_hole = streets[0][0]
        self.orders = orders  # Two split the pot, and the first takes it all if nobody qualifies for the second.
        self.plays = plays  # the least and the most hole cards that may play
        self.has_draw = has_draw

    @property
    def key(self) -> tuple[object, ...]:
        """Variants are equal if this is."""
        return self.title, self.streets, tuple(order.name for order in self.orders), self.plays, self.has_draw

    @property
    def is_split(self) -> bool:
        return len(self.orders) > 1

    @property
    def street_ends(self) -> list[int]:
        """The length of the board after each street."""
        return [board for _, board in self.streets]

    def own_cards(self, order: Order) -> range:
        """How many hole cards a hand of that order can have, on a whole board."""
        (hole, board), (least, most) = self.streets[-1], self.plays
        return range(max(least, order.size - board), min(most, hole, order.size) + 1)

    @property
    def has_plays(self) -> bool:
        """Whether `plays` rules any hand out. If not, the hole and the board are one heap of cards."""
        (hole, board), (least, most) = self.streets[-1], self.plays
        return any(least > max(0, order.size - board) or most < min(hole, order.size) for order in self.orders)

    @property
    def least_board(self) -> int:
        """The fewest board cards with which a hand can be ranked."""
        return max(order.size - self.own_cards(order)[-1] for order in self.orders)

    @property
    def hand_sizes(self) -> range:
        """How many cards can be ranked as one heap."""
        most = max(sum(self.streets[-1]), min(order.most_cards for order in self.orders))
        return range(max(order.size for order in self.orders), most + 1)

    @property
    def has_ranges(self) -> bool:
        return self.board > 0 and 2 <= self.hole <= 6

    @property
    def side_names(self) -> tuple[str, ...]:
        """What people call the halves of a split pot."""
        if self.orders[0] == HIGH and self.orders[-1].is_low:
            return "high", "low"
        return tuple(order.name for order in self.orders)

    @property
    def is_holdem(self) -> bool:
        """Whether it ranks as hold'em does, whatever its name and its streets."""
        return self.streets[-1] == (2, 5) and self.orders == (HIGH,) and not self.has_plays
