"""Lists the suit-normalized hands: one for each set of hands that differ only in suits that cannot matter."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

from wildhand.cards.names import JOKER
from wildhand.ranking.strength import evaluate

_RANKS = range(13)
_SPADES = 3


def normalized_hands(size: int) -> list[bytes]:
    """The ids of each hand, high cards first, from the weakest hand to the strongest."""
    hands = [
        bytes([JOKER] * jokers + sorted(naturals, reverse=True))
        for jokers in range(3)
        for naturals in (*_unsuited(size - jokers), *_suited(size - jokers, 5 - jokers))
    ]
    return sorted(hands, key=lambda hand: (evaluate(hand), hand))


def _unsuited(count: int) -> Iterator[list[int]]:
    """Each multiset of ranks. Suits go round in turn, so none has more than two cards."""
    for ranks in combinations_with_replacement(_RANKS, count):
        if max(Counter(ranks).values()) <= 4:
            yield [4 * rank + place % 4 for place, rank in enumerate(ranks)]


def _suited(count: int, least: int) -> Iterator[list[int]]:
    """Each set of `least` or more spades, with each multiset of ranks in clubs and diamonds."""
    for length in range(least, count + 1):
        for suited in combinations(_RANKS, length):
            for others in combinations_with_replacement(_RANKS, count - length):
                yield [4 * rank + _SPADES for rank in suited] + [4 * rank + suit for suit, rank in enumerate(others)]
