from typing import Self, final

from wildhand.odds.sampling.dealer import Dealer
from wildhand.odds.tally import Tally

@final
class Sampler:
    def __new__(cls, dealer: Dealer) -> Self: ...
    def run(self, state: bytes, trials: int, tries: int, tally: Tally) -> Tally: ...
