from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from wildhand.ranges.hand_lists import HandList
from wildhand.rules.game import Game

MOST_DEALS: int

@final
class SpotRows:
    def __new__(
        cls,
        holes: NDArray[np.integer],
        boards: NDArray[np.integer],
        dead: NDArray[np.integer],
        bets: NDArray[np.float64] | None,
        ranges: dict[int, HandList | tuple[()]],
        out: NDArray[np.float64],
        game: Game,
        trials: int,
        key: int,
    ) -> Self: ...
    @property
    def stop(self) -> int: ...
    @property
    def left_over(self) -> bool: ...
    def first_pass(self, seconds: float) -> bool: ...
    def second_pass(self, seconds: float) -> bool: ...
