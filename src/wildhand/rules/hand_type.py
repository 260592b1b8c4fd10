"""The kinds of hand, and their names in words."""

from collections.abc import Sequence
from enum import IntEnum


class HandType(IntEnum):
    """The kind of a hand. The numbers are the same in every game, so compare hands by strength, not by type."""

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


_RANK_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_PLURALS = tuple(word + ("es" if word == "six" else "s") for word in _RANK_WORDS)

_DESCRIPTIONS = {
    HandType.HIGH_CARD: "High card, {top}",
    HandType.ONE_PAIR: "Pair of {first}",
    HandType.TWO_PAIR: "Two pair, {first} and {second}",
    HandType.THREE_OF_A_KIND: "Three of a kind, {first}",
    HandType.STRAIGHT: "Straight, {top} high",
    HandType.FLUSH: "Flush, {top} high",
    HandType.FULL_HOUSE: "Full house, {first} over {second}",
    HandType.FOUR_OF_A_KIND: "Four of a kind, {first}",
    HandType.STRAIGHT_FLUSH: "Straight flush, {top} high",
    HandType.ROYAL_FLUSH: "Royal flush",
    HandType.FIVE_OF_A_KIND: "Five of a kind, {first}",
}


def describe(hand_type: HandType, ranks: Sequence[int]) -> str:
    """A hand in words, from its five ranks, most significant first."""
    # The fourth card belongs to the second group of both two pair and a full house.
    return _DESCRIPTIONS[hand_type].format(
        top=_RANK_WORDS[ranks[0]], first=_PLURALS[ranks[0]], second=_PLURALS[ranks[3]]
    )
