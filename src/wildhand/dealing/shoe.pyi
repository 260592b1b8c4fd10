from typing import Self, final

import numpy as np
from numpy.typing import NDArray

@final
class Shoe:
    def __new__(cls, state: bytes, deck: list[int], decks: int, players: int, cards: int) -> Self: ...
    def deal_into(self, hands: NDArray[np.uint8]) -> None: ...
