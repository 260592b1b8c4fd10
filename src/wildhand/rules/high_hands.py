"""The high order of five-card hands in each deck. This is the definition of strength; the tables remember it."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement

from wildhand.cards.names import ACE
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.hand_type import HandType

# A hand without its suits: its type, and its five ranks from the most significant.
Shape = tuple[HandType, tuple[int, ...]]

_TYPE_BY_GROUPS: dict[tuple[int, ...], HandType] = {
    (): HandType.HIGH_CARD,
    (2,): HandType.ONE_PAIR,
    (2, 2): HandType.TWO_PAIR,
    (3,): HandType.THREE_OF_A_KIND,
    (3, 2): HandType.FULL_HOUSE,
    (4,): HandType.FOUR_OF_A_KIND,
    (5,): HandType.FIVE_OF_A_KIND,
}

# The types that change places in a deck.
_SWAPS = {
    "full": [],
    "short": [(HandType.FLUSH, HandType.FULL_HOUSE)],
    "short-trips": [(HandType.FLUSH, HandType.FULL_HOUSE), (HandType.THREE_OF_A_KIND, HandType.STRAIGHT)],
}


def place_of(hand_type: HandType, deck: str) -> int:
    """Among the types, from the weakest."""
    return next((sum(swap) - hand_type for swap in _SWAPS[deck] if hand_type in swap), hand_type)


def grouped(ranks: Iterable[int], value: Callable[[int], int] = int) -> Shape:
    """What ranks make by repeating, without straights and flushes. The greater `value` is the more significant."""
    counts = Counter(ranks)
    groups = tuple(sorted((count for count in counts.values() if count > 1), reverse=True))
    ordered = sorted(counts.elements(), key=lambda rank: (counts[rank], value(rank)), reverse=True)
    return _TYPE_BY_GROUPS[groups], tuple(ordered)


def shapes_by_strength(deck: str) -> list[Shape]:
    """Every distinct hand of a deck, weakest first: the one at index i has strength i + 1."""
    lowest = LOWEST_RANKS[deck]
    hands = combinations_with_replacement(range(lowest, ACE + 1), 5)
    shapes = [shape for ranks in hands for shape in _shapes_of(ranks, lowest)]
    return sorted(shapes, key=lambda shape: (place_of(shape[0], deck), shape[1]))


def _shapes_of(ranks: tuple[int, ...], lowest: int) -> list[Shape]:
    """What five ranks make: one shape if any repeats, else one unsuited and one suited."""
    hand_type, ranks = grouped(ranks)
    if hand_type != HandType.HIGH_CARD:
        return [(hand_type, ranks)]
    if ranks[:2] == (ACE, lowest + 3):
        ranks = (*ranks[1:], ACE)
    elif ranks[0] - ranks[4] != 4:
        return [(HandType.HIGH_CARD, ranks), (HandType.FLUSH, ranks)]
    suited = HandType.ROYAL_FLUSH if ranks[0] == ACE else HandType.STRAIGHT_FLUSH
    return [(HandType.STRAIGHT, ranks), (suited, ranks)]
