from typing import Self, final

from typing_extensions import disjoint_base

from wildhand.odds.exact.holes import HoleBatch
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally

@disjoint_base
class Counter:
    def run(self, batch: HoleBatch, tally: Tally) -> Tally: ...

@final
class ClassCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...

@final
class MatchupCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...

@final
class VersusCounter(Counter):
    def __new__(cls, spot: Spot, seat: int, part: int, parts: int) -> Self: ...

@final
class ColumnCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...
