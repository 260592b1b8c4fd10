from typing import Self, final

import numpy as np
from numpy.typing import NDArray

STEPS: int
BAND: int
UNIT: int
LEVELS: int
PLACES: int
SPARE_PLACES: int
EXACT_UNIT: int

@final
class Trial:
    def __new__(
        cls,
        ranks: bytes,
        table: bytes,
        deck_jokers: int,
        level: int,
        boards: NDArray[np.uint64],
        weights: NDArray[np.float64],
        rows: NDArray[np.float32],
    ) -> Self: ...
    @property
    def worst_error(self) -> float: ...
    @property
    def error_sum(self) -> float: ...
    @property
    def weight(self) -> float: ...
    @property
    def missed_weight(self) -> float: ...

@final
class KeyCensus:
    @property
    def keys(self) -> NDArray[np.uint32]: ...
    @property
    def moments(self) -> NDArray[np.float64]: ...
    @property
    def extremes(self) -> NDArray[np.uint16]: ...
    @property
    def count(self) -> int: ...
    def add(self, trial: Trial) -> None: ...
