"""The kinds of hand."""

from enum import IntEnum


class HandType(IntEnum):
    """The kind of a hand, as `get_win_type` and `Hand.type` give it.

    The numbers are the same in every game, but short decks and lows order the kinds differently. So compare hands by
    strength, not by type.

    >>> get_win_type("Ah Jh 8h 4h 2h") is HandType.FLUSH
    True
    >>> HandType(7).name
    'FULL_HOUSE'
    """

    HIGH_CARD = 1
    ONE_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10
    FIVE_OF_A_KIND = 11

    # In badugi, by how many cards count:
    ONE_CARD = 12
    TWO_CARD = 13
    THREE_CARD = 14
    BADUGI = 15
