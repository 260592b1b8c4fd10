import numpy as np
from numpy.typing import NDArray

def class_examples() -> list[NDArray[np.uint64]]: ...
def probability_payload(
    ranks: bytes, positions: bytes, examples: list[NDArray[np.uint64]], deck_jokers: int
) -> bytes: ...
