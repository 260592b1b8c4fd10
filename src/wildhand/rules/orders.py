"""The orders in which hands win. A greater strength always wins, and an order's table gives the strengths."""

from typing import NamedTuple

from wildhand.rules.decks import RANKINGS


class Order(NamedTuple):
    kind: str  # how its table is read: one of KINDS
    table: str  # the name of its rank table, for a {deck} and a {wild} rule
    sizes: range = range(5, 8)  # how many cards it ranks
    least: int = 1  # the weakest strength that qualifies

    def table_name(self, deck: str, wild: str) -> str:
        return self.table.format(deck=deck, wild=wild)


HIGH = Order("high", "ranks-{deck}-{wild}", range(5, 55))
ACE_TO_FIVE = Order("ace-to-five", "ranks-ace-to-five")
EIGHT_OR_BETTER = ACE_TO_FIVE._replace(least=6120)  # 8-7-6-5-4
DEUCE_TO_SEVEN = Order("deuce-to-seven", "ranks-deuce-to-seven")
BADUGI = Order("badugi", "ranks-badugi", range(4, 5))

ORDERS = (HIGH, ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI)  # as `OrderKind` in game.pxd
KINDS = tuple(order.kind for order in ORDERS)
RANK_TABLES = tuple(dict.fromkeys(order.table_name(*ranking) for order in ORDERS for ranking in RANKINGS))
