"""The orders in which hands win. A greater strength always wins, and an order's table gives the strengths."""

from wildhand.rules.decks import RANKINGS

BADUGIS = ("badugi", "ace-high-badugi")
LOW_KINDS = ("ace-to-five", "deuce-to-seven", *BADUGIS)
LOW_LABELS = (*LOW_KINDS, "muflis")
KINDS = ("high", *LOW_KINDS, "three-cards")  # as `OrderKind` in game.pxd


class Order:
    """There is one of each, in `ORDERS`."""

    def __init__(
        self,
        name: str,  # as a `Variant` spells it
        kind: str,  # how its table is read: one of KINDS
        size: int = 5,  # the cards in its hand
        most_cards: int = 7,  # that a ranking call takes, unless the game deals more
        least: int = 1,  # the weakest strength that qualifies
        # Of three cards:
        ladder: tuple[str, ...] = (),  # the names of the types, from the weakest
        wheel_is_second: bool = False,  # A-2-3 is second only to A-K-Q, and not the lowest straight
    ) -> None:
        self.name, self.kind, self.size, self.most_cards, self.least = name, kind, size, most_cards, least
        self.ladder, self.wheel_is_second = ladder, wheel_is_second
        self.is_low = self.label("full") in LOW_LABELS  # Of three cards, that is the ladder's order backwards.

    def label(self, deck: str) -> str:
        """What a `Hand` calls it. Hands compare only if their labels are the same."""
        return deck if self.kind == "high" else self.name if self.ladder else self.kind

    def table_name(self, deck: str, wild: str) -> str:
        """No low depends on the wild rule, and among three cards a wild one gains nothing by repeating another."""
        by_rule = self.kind == "high" or (self.ladder and not self.is_low and wild == "bug")
        return f"ranks-{self.label(deck)}-{wild}" if by_rule else f"ranks-{self.label(deck)}"


def _of_three_cards(name: str, above_a_pair: str, wheel_is_second: bool = False) -> Order:
    ladder = "HIGH_CARD", "ONE_PAIR", *above_a_pair.upper().split()
    return Order(name, "three-cards", 3, 3, 1, ladder, wheel_is_second)


HIGH = Order("high", "high", most_cards=54)

ORDERS = {
    order.name: order
    for order in (
        HIGH,
        Order("a-5", "ace-to-five"),
        Order("eight-low", "ace-to-five", least=6120),  # That is 8-7-6-5-4.
        Order("2-7", "deuce-to-seven"),
        Order("badugi", "badugi", 4, 4),
        _of_three_cards("three-card", "flush straight three_of_a_kind straight_flush"),
        _of_three_cards("teen-patti", "flush straight straight_flush three_of_a_kind", wheel_is_second=True),
        _of_three_cards("zhajinhua", "straight flush straight_flush three_of_a_kind"),
        Order("ace-high-badugi", "ace-high-badugi", 4, 4),
        _of_three_cards("muflis", "flush straight straight_flush three_of_a_kind", wheel_is_second=True),
    )
}

# Each rank table's name, with an order, a deck and a wild rule that use it.
TABLE_USERS = {order.table_name(*ranking): (order, *ranking) for order in ORDERS.values() for ranking in RANKINGS}
RANK_TABLES = tuple(TABLE_USERS)
