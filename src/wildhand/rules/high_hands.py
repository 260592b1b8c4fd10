"""The high order of five-card hands in each deck. This is the definition of strength; the tables remember it."""

from collections import Counter
from itertools import combinations_with_replacement

from wildhand.cards.names import ACE
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.hand_type import HandType

# A hand without its suits: its type, and its five ranks from the most significant.
Shape = tuple[HandType, tuple[int, ...]]

_TYPE_BY_GROUPS: dict[tuple[int, ...], HandType] = {
    (2, 1, 1, 1): HandType.ONE_PAIR,
    (2, 2, 1): HandType.TWO_PAIR,
    (3, 1, 1): HandType.THREE_OF_A_KIND,
    (3, 2): HandType.FULL_HOUSE,
    (4, 1): HandType.FOUR_OF_A_KIND,
    (5,): HandType.FIVE_OF_A_KIND,
}

# The types that change places in a deck.
_SWAPS = {
    "full": [],
    "short": [(HandType.FLUSH, HandType.FULL_HOUSE)],
    "short-trips": [(HandType.FLUSH, HandType.FULL_HOUSE), (HandType.THREE_OF_A_KIND, HandType.STRAIGHT)],
}


def shapes_by_strength(deck: str) -> list[Shape]:
    """Every distinct hand of a deck, weakest first: the one at index i has strength i + 1."""
    place = {hand_type: int(hand_type) for hand_type in HandType}
    for first, second in _SWAPS[deck]:
        place[first], place[second] = place[second], place[first]
    lowest = LOWEST_RANKS[deck]
    hands = combinations_with_replacement(range(lowest, ACE + 1), 5)
    shapes = [shape for ranks in hands for shape in _shapes_of(ranks, lowest)]
    return sorted(shapes, key=lambda shape: (place[shape[0]], shape[1]))


def _shapes_of(ranks: tuple[int, ...], lowest: int) -> list[Shape]:
    """What five ranks make: one shape if any repeats, else one unsuited and one suited."""
    counts = Counter(ranks)
    ranks = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    if len(counts) < 5:
        return [(_TYPE_BY_GROUPS[tuple(sorted(counts.values(), reverse=True))], ranks)]
    if ranks[:2] == (ACE, lowest + 3):
        ranks = (*ranks[1:], ACE)
    elif ranks[0] - ranks[4] != 4:
        return [(HandType.HIGH_CARD, ranks), (HandType.FLUSH, ranks)]
    suited = HandType.ROYAL_FLUSH if ranks[0] == ACE else HandType.STRAIGHT_FLUSH
    return [(HandType.STRAIGHT, ranks), (suited, ranks)]
