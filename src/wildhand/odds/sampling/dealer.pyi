from collections.abc import Sequence
from typing import Self, final

from wildhand.odds.sampling.graph import Graph
from wildhand.odds.spot import Spot

@final
class Dealer:
    def __new__(cls, spot: Spot, range_seats: Sequence[int], graph: Graph | None) -> Self: ...
    @property
    def graph_depth(self) -> int: ...
    def rehearse(self, state: bytes, wanted: int, tries: int) -> tuple[int, int]: ...
