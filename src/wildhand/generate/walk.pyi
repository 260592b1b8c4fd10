from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from wildhand.rules.plain import PlainRanking

NON_FLUSH_SLOTS: int

@final
class Walk:
    def __new__(cls, plain: PlainRanking, size: int, smaller: Walk | None) -> Self: ...
    @property
    def groups(self) -> int: ...
    def run(self, start: int, stop: int) -> tuple[NDArray[np.uint16], NDArray[np.int64], int]: ...
