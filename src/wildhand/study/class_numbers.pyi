from collections.abc import Sequence
from typing import Any, Self, final

import numpy as np
from numpy.typing import NDArray

from wildhand.rules.game import Game

@final
class ClassNumbers:
    def __new__(cls, game: Game, groups: Sequence[int], layouts: list[Any]) -> Self: ...
    def index(self, ids: NDArray[np.uint8], numbers: NDArray[np.int64], count: int) -> int: ...
    def members(
        self, numbers: NDArray[np.int64], count: int, ids: NDArray[np.uint8], sizes: NDArray[np.int64]
    ) -> None: ...
