from typing import Self, final

from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally

@final
class Sweep:
    def __new__(cls, spot: Spot) -> Self: ...
    def run(self, part: int, parts: int, tally: Tally) -> Tally: ...
