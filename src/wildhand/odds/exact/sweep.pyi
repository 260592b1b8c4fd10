from typing import Self, final

from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally

@final
class Sweep:
    def __new__(cls, spot: Spot) -> Self: ...
    @property
    def boards(self) -> int: ...
    def run(self, start: int, stop: int, tally: Tally) -> Tally: ...
