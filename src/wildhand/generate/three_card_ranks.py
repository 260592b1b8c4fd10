"""The rank tables of three cards: every hand is enumerated and sorted, and a wild card tries every rank."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from wildhand.cards.names import ACE
from wildhand.generate.rank_payloads import WILD, empty_slots, multiset_number, payload_of
from wildhand.lookup.slots import NON_FLUSH_SLOTS
from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import Shape
from wildhand.rules.orders import Order
from wildhand.rules.three_card_hands import shape_of, shapes_by_strength

_SUITED_THREES = 1024  # as in lookup/orders.pxd
_COMPLETED_BY_A_BUG = (HandType.STRAIGHT, HandType.FLUSH, HandType.STRAIGHT_FLUSH)


def three_card_payload(order: Order, wild: str, like: bytes) -> bytes:
    """All hands stand among the flush slots, so that one read ranks any of them."""
    slots, shapes = empty_slots(), shapes_by_strength(order)
    strengths = {shape: strength for strength, shape in enumerate(shapes, 1)}
    for ranks in combinations_with_replacement(range(WILD + 1), 3):
        for suited in False, True:
            best = max(map(strengths.__getitem__, _what_they_can_be(ranks, suited, order, wild)))
            slots[NON_FLUSH_SLOTS + _SUITED_THREES * suited + multiset_number(ranks)] = best
    return payload_of(slots, shapes, like)


def _what_they_can_be(ranks: tuple[int, ...], suited: bool, order: Order, wild: str) -> Iterator[Shape]:
    tame = tuple(rank for rank in ranks if rank != WILD)
    for chosen in combinations_with_replacement(range(ACE + 1), len(ranks) - len(tame)):
        shape = shape_of(tame + chosen, suited and not (chosen and order.is_low), order)  # A low avoids the flush.
        if wild != "bug" or order.is_low or set(chosen) <= {ACE} or shape[0] in _COMPLETED_BY_A_BUG:
            yield shape
