"""The orders of three cards. This is the definition of their strengths; the tables remember it."""

from itertools import combinations_with_replacement

from wildhand.cards.names import ACE
from wildhand.rules.hand_keys import hand_key
from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import Shape, grouped
from wildhand.rules.orders import Order

_WHEEL = (ACE, 1, 0)


def shape_of(ranks: tuple[int, ...], suited: bool, order: Order) -> Shape:
    """Ranks that repeat make no flush, even if they are `suited`."""
    hand_type, ranks = grouped(ranks)
    if hand_type != HandType.HIGH_CARD:
        return hand_type, ranks
    if ranks != _WHEEL and ranks[0] - ranks[2] != 2:
        return HandType.FLUSH if suited else HandType.HIGH_CARD, ranks
    if ranks == _WHEEL and not order.wheel_is_second:
        ranks = (*ranks[1:], ACE)
    return HandType.STRAIGHT_FLUSH if suited else HandType.STRAIGHT, ranks


def shapes_by_strength(order: Order) -> list[Shape]:
    """Every distinct hand, weakest first: the one at index i has strength i + 1."""
    hands = combinations_with_replacement(range(ACE + 1), 3)
    shapes = {shape_of(ranks, suited, order) for ranks in hands for suited in (False, True)}
    return sorted(shapes, key=lambda shape: hand_key(shape, order.name))
