"""Hands in words."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wildhand.cards.names import RANK_LETTERS
from wildhand.rules.hand_type import HandType
from wildhand.rules.orders import LOW_LABELS
from wildhand.support.options import one_of


class _Language(NamedTuple):
    ranks: Sequence[str]
    plurals: Sequence[str]
    letters: Sequence[str]  # of a low
    hands: Sequence[str]  # by type, from 1
    low: str  # without a pair
    kickers: tuple[str, str, str]  # one; several; what stands between them


_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_FACES = tuple(letter.replace("T", "10") for letter in RANK_LETTERS)
LANGUAGES = {
    "en": _Language(
        _WORDS,
        [word + ("es" if word == "six" else "s") for word in _WORDS],
        RANK_LETTERS,
        (
            "High card, {top}",
            "Pair of {first}",
            "Two pair, {first} and {second}",
            "Three of a kind, {first}",
            "Straight, {top} high",
            "Flush, {top} high",
            "Full house, {first} over {second}",
            "Four of a kind, {first}",
            "Straight flush, {top} high",
            "Royal flush",
            "Five of a kind, {first}",
            "One card, {all}",
            "Two cards, {all}",
            "Three cards, {all}",
            "{all} badugi",
        ),
        "{all} low",
        (", {} kicker", ", {} kickers", "-"),
    ),
    "zh": _Language(
        _FACES,
        _FACES,
        _FACES,
        (
            "高牌，{top}",
            "一对{first}",
            "两对，{first}和{second}",
            "三条{first}",
            "顺子，最大{top}",
            "同花，最大{top}",
            "葫芦，{first}带{second}",
            "四条{first}",
            "同花顺，最大{top}",
            "皇家同花顺",
            "五条{first}",
            "一张，{all}",
            "两张，{all}",
            "三张，{all}",
            "巴杜吉，{all}",
        ),
        "低牌，{all}",
        ("，踢脚{}", "，踢脚{}", "、"),
    ),
}

# The names that a game has for itself, by the label of its order and the language.
_OWN_NAMES = {
    ("teen-patti", "en"): {
        HandType.FLUSH: "Colour, {top} high",
        HandType.STRAIGHT: "Sequence, {all}",
        HandType.STRAIGHT_FLUSH: "Pure sequence, {all}",
        HandType.THREE_OF_A_KIND: "Trail, {first}",
    },
    ("teen-patti", "zh"): {HandType.STRAIGHT: "顺子，{all}", HandType.STRAIGHT_FLUSH: "同花顺，{all}"},
    ("zhajinhua", "zh"): {
        HandType.HIGH_CARD: "单张，{top}",
        HandType.ONE_PAIR: "对子，{first}",
        HandType.FLUSH: "金花，最大{top}",
        HandType.STRAIGHT_FLUSH: "顺金，最大{top}",
        HandType.THREE_OF_A_KIND: "豹子，{first}",
    },
}

# How many of a hand's ranks its name covers, if not all.
_NAMED = {
    HandType.HIGH_CARD: 1,
    HandType.ONE_PAIR: 2,
    HandType.TWO_PAIR: 4,
    HandType.THREE_OF_A_KIND: 3,
    HandType.FLUSH: 1,
    HandType.FOUR_OF_A_KIND: 4,
}


def _is_plain_low(hand_type: HandType, label: str) -> bool:
    return hand_type == HandType.HIGH_CARD and label in LOW_LABELS


def kickers_of(hand_type: HandType, ranks: Sequence[int], label: str) -> Sequence[int]:
    return () if _is_plain_low(hand_type, label) else ranks[_NAMED.get(hand_type, 5) :]


def describe(hand_type: HandType, ranks: Sequence[int], label: str, language: str, kickers: int) -> str:
    """From the ranks, most significant first, and the label of their order; with at most so many kickers."""
    language, others = one_of("language", language, LANGUAGES), kickers_of(hand_type, ranks, label)
    name = _name(hand_type, tuple(ranks[: len(ranks) - len(others)]), label, language)
    if not (kickers and others):
        return name
    words = LANGUAGES[language]
    told = [words.ranks[rank] for rank in others[:kickers]]
    return name + words.kickers[len(told) > 1].format(words.kickers[2].join(told))


@cache
def _name(hand_type: HandType, ranks: tuple[int, ...], label: str, language: str) -> str:
    """From the ranks without the kickers, so the high has only some 400 names."""
    words = LANGUAGES[language]
    usual = words.low if _is_plain_low(hand_type, label) else words.hands[hand_type - 1]
    pattern = _OWN_NAMES.get(("teen-patti" if label == "muflis" else label, language), {}).get(hand_type, usual)
    return pattern.format(
        top=words.ranks[ranks[0]],
        first=words.plurals[ranks[0]],
        second=words.plurals[ranks[:4][-1]],  # the fourth card is of the second group in two pair and a full house
        all="-".join(words.letters[rank] for rank in ranks),
    )
