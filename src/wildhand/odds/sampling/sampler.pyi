from collections.abc import Sequence
from typing import Self, final

from wildhand.odds.sampling.graph import Graph
from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally

@final
class Walker:
    def __new__(cls, graph: Graph) -> Self: ...

@final
class Dealer:
    def __new__(cls, spot: Spot, range_seats: Sequence[int], walker: Walker | None) -> Self: ...
    @property
    def walker(self) -> Walker | None: ...
    def rehearse(self, state: bytes, wanted: int, tries: int) -> tuple[int, int]: ...

@final
class Sampler:
    def __new__(cls, dealer: Dealer) -> Self: ...
    def run(self, state: bytes, trials: int, tries: int, tally: Tally) -> Tally: ...
