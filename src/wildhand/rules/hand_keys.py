"""Compares hands in any order by their types and ranks, with no table."""

from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import Shape, place_of
from wildhand.rules.low_hands import low_key
from wildhand.rules.orders import LOW_KINDS, ORDERS


def hand_key(shape: Shape, label: str) -> tuple[int, ...]:
    """Greater for the better hand in the order with that label. It serves partial hands too."""
    if label in LOW_KINDS:
        return low_key(shape, label)
    if label in ORDERS:
        key = ORDERS[label].ladder.index(HandType(shape[0]).name), *shape[1]
        return tuple(-part for part in key) if ORDERS[label].is_low else key
    return place_of(shape[0], label), *shape[1]
