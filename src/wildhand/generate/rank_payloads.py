"""The layout of a rank table, for the orders whose tables are built from multisets of ranks."""

from collections.abc import Iterable, Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from wildhand.lookup.slots import NON_FLUSH_SLOTS
from wildhand.rules.high_hands import Shape

WILD = 13  # the rank of a wild card


def empty_slots() -> NDArray[np.uint16]:
    """The non-flush slots, and then the flush slots."""
    return np.zeros(NON_FLUSH_SLOTS + 3 * 8192, np.uint16)


def multiset_number(ranks: Iterable[int]) -> int:
    """Of sorted ranks, among the multisets of their size."""
    return sum(comb(rank + at, at + 1) for at, rank in enumerate(ranks))


def payload_of(slots: NDArray[np.uint16], by_strength: Sequence[Shape], like: bytes) -> bytes:
    """`like` is any rank table's payload, for its size."""
    shapes = np.zeros((len(like) - slots.nbytes) // 4, np.uint32)
    for strength, (hand_type, ranks) in enumerate(by_strength, 1):
        shapes[strength] = hand_type << 20 | sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))
    return slots.tobytes() + shapes.tobytes()
