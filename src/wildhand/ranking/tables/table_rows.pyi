from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from wildhand.rules.game import Game

MOST_SEATS: int
MOST_AMOUNT: int

@final
class TableRows:
    def __new__(
        cls,
        holes: NDArray[np.int8],
        boards: NDArray[np.int8],
        bets: NDArray[np.int64],
        dead_money: NDArray[np.int64],
        buttons: NDArray[np.int64],
        game: Game | None,
        live: NDArray[np.uint64],
    ) -> Self: ...
    def check(self) -> int: ...
    def pay(self, highs: NDArray[np.int16], lows: NDArray[np.int16] | None, out: NDArray[np.int64]) -> None: ...
