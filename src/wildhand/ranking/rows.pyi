from typing import Literal, Self, final

import numpy as np
from numpy.typing import NDArray

from wildhand.rules.game import Game

@final
class RowRanker:
    def __new__(
        cls, cards: NDArray[np.integer], board: NDArray[np.integer] | None, out: NDArray[np.int16], game: Game | None
    ) -> Self: ...
    @property
    def row_nanoseconds(self) -> int: ...
    @property
    def first_bad_row(self) -> int | None: ...
    def rank(self, quota: int) -> bool: ...

def types_by_strength(game: Game | None) -> bytes: ...
def backend() -> Literal["avx2", "neon", "ssse3", "scalar"]: ...
