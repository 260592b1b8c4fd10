from collections.abc import Sequence
from typing import Literal, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wildhand.cards.card import Cards
from wildhand.rules.game import Game

@final
class RowRanker:
    def rank(self, quota: int) -> bool: ...

def evaluate_batch(
    cards: ArrayLike | Cards,
    board: ArrayLike | Cards | None = None,
    *,
    game: Game | None = None,
    low: bool = False,
    out: NDArray[np.int16] | None = None,
    threads: int | None = None,
) -> NDArray[np.int16]: ...
def parse_batch(column: ArrayLike | Sequence[str | None], *, pad: bool = False) -> NDArray[np.int8]: ...
def hand_types(strengths: ArrayLike, *, game: Game | None = None) -> NDArray[np.uint8]: ...
def backend() -> Literal["avx2", "neon", "ssse3", "simd128", "scalar"]: ...
