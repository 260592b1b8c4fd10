"""The rank tables of the low orders. Suits hardly matter to them, so they are built from multisets of ranks."""

from itertools import combinations_with_replacement
from math import comb

import numpy as np

from wildhand.lookup.slots import NON_FLUSH_SLOTS
from wildhand.rules.hand_type import HandType
from wildhand.rules.low_hands import shapes_by_strength

_WILD = 13
_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)


def low_payload(kind: str, like: bytes) -> bytes:
    """`like` is any rank table's payload, for its size. A badugi stands where a flush of its ranks would."""
    slots = np.zeros(NON_FLUSH_SLOTS + 3 * 8192, np.uint16)
    shapes = np.zeros((len(like) - slots.nbytes) // 4, np.uint32)
    unsuited: dict[tuple[int, ...], int] = {}
    for strength, (hand_type, ranks) in enumerate(shapes_by_strength(kind), 1):
        shapes[strength] = hand_type << 20 | sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))
        if kind == "badugi" or hand_type in _SUITED:
            slots[NON_FLUSH_SLOTS + sum(1 << rank for rank in ranks)] = strength
        else:
            unsuited[tuple(sorted(ranks))] = strength
    for ranks, strength in _with_wilds_and_more_cards(unsuited).items() if unsuited else ():
        slots[comb(13 + len(ranks), 14) + sum(comb(rank + at, at + 1) for at, rank in enumerate(ranks))] = strength
    return slots.tobytes() + shapes.tobytes()


def _with_wilds_and_more_cards(fives: dict[tuple[int, ...], int]) -> dict[tuple[int, ...], int]:
    """A wild card is whichever rank is best, and a larger hand is as good as the best with one card fewer."""
    best = dict(fives)
    for wilds in range(1, 6):
        for tame in combinations_with_replacement(range(13), 5 - wilds):
            tries = (tuple(sorted((*tame, rank, *[_WILD] * (wilds - 1)))) for rank in range(13))
            best[(*tame, *[_WILD] * wilds)] = max(best.get(ranks, 0) for ranks in tries)
    for size in (6, 7):
        for ranks in combinations_with_replacement(range(14), size):
            best[ranks] = max(best.get(ranks[:at] + ranks[at + 1 :], 0) for at in range(size))
    return best
