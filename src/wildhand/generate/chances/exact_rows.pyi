import numpy as np
from numpy.typing import NDArray

def river_rows(ranks: bytes, boards: NDArray[np.uint64], deck_jokers: int) -> NDArray[np.float32]: ...
def add_later_rows(
    rows: NDArray[np.float32],
    later_rows: NDArray[np.float32],
    links: NDArray[np.int32],
    renamed_hands: NDArray[np.int16],
    shares: NDArray[np.float32],
) -> None: ...
def river_classes(boards: NDArray[np.uint64]) -> NDArray[np.int64]: ...
