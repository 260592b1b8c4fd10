"""The orders in which hands win. A greater strength always wins, and an order's table gives the strengths."""

from typing import NamedTuple

from wildhand.rules.decks import RANKINGS


class Order(NamedTuple):
    kind: str  # how its table is read. "high" is the greater of a hand's non-flush and flush entries
    table: str  # the name of its rank table, for a {deck} and a {wild} rule
    most_wilds: int  # in one hand, that the table has room for
    least: int = 1  # the weakest strength that qualifies

    def table_name(self, deck: str, wild: str) -> str:
        return self.table.format(deck=deck, wild=wild)


HIGH = Order("high", "ranks-{deck}-{wild}", most_wilds=2)
ORDERS = (HIGH,)

RANK_TABLES = tuple(dict.fromkeys(order.table_name(*ranking) for order in ORDERS for ranking in RANKINGS))
