from collections.abc import Sequence
from typing import Self, final

from wildhand.odds.sampling.walker import Walker
from wildhand.odds.spot import Spot

@final
class Dealer:
    def __new__(cls, spot: Spot, range_seats: Sequence[int], walker: Walker | None) -> Self: ...
    @property
    def walker(self) -> Walker | None: ...
    def rehearse(self, state: bytes, wanted: int, tries: int) -> tuple[int, int]: ...
