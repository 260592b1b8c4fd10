"""The rank tables of the low orders. Suits hardly matter to them, so they are built from multisets of ranks."""

from itertools import combinations_with_replacement
from math import comb

from wildhand.generate.rank_payloads import WILD, empty_slots, multiset_number, payload_of
from wildhand.lookup.slots import NON_FLUSH_SLOTS
from wildhand.rules.hand_type import HandType
from wildhand.rules.low_hands import shapes_by_strength
from wildhand.rules.orders import BADUGIS

_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)


def low_payload(kind: str, like: bytes) -> bytes:
    """A badugi stands where a flush of its ranks would. If the ace is high, those are first lowered by one."""
    slots, shapes = empty_slots(), shapes_by_strength(kind)
    lowering = int(kind == "ace-high-badugi")
    unsuited: dict[tuple[int, ...], int] = {}
    for strength, (hand_type, ranks) in enumerate(shapes, 1):
        if kind in BADUGIS or hand_type in _SUITED:
            slots[NON_FLUSH_SLOTS + sum(1 << (rank - lowering) % 13 for rank in ranks)] = strength
        else:
            unsuited[tuple(sorted(ranks))] = strength
    for ranks, strength in _with_wilds_and_more_cards(unsuited).items() if unsuited else ():
        slots[comb(13 + len(ranks), 14) + multiset_number(ranks)] = strength
    return payload_of(slots, shapes, like)


def _with_wilds_and_more_cards(fives: dict[tuple[int, ...], int]) -> dict[tuple[int, ...], int]:
    """A wild card is whichever rank is best, and a larger hand is as good as the best with one card fewer."""
    best = dict(fives)
    for wilds in range(1, 6):
        for tame in combinations_with_replacement(range(13), 5 - wilds):
            tries = (tuple(sorted((*tame, rank, *[WILD] * (wilds - 1)))) for rank in range(13))
            best[(*tame, *[WILD] * wilds)] = max(best.get(ranks, 0) for ranks in tries)
    for size in (6, 7):
        for ranks in combinations_with_replacement(range(14), size):
            best[ranks] = max(best.get(ranks[:at] + ranks[at + 1 :], 0) for at in range(size))
    return best
