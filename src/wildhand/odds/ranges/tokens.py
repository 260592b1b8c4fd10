"""What one word of a range means, such as ATs+ or AhKh."""

import re
from bisect import bisect_left
from functools import cache
from itertools import accumulate

from wildhand.cards.names import ACE, JOKER, RANK_LETTERS, with_stars
from wildhand.cards.reader import named_cards
from wildhand.cards.text import spells_cards
from wildhand.odds.ranges.hand_classes import HANDS_OF, JOKER_RANK, HandClass, classes_best_first, classes_in, hand_mask
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.game import Game, check_in_deck

# Whole classes, and single hands as masks of ids.
Selection = tuple[HandClass | int, ...]

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower() + "w")} | {"10": 8}
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_RANK = "(10|[2-9tjqka])"
_CLASS = f"{_RANK}{_RANK}([so]?)"
_CLASSES = rf"{_CLASS}(?:(\+)|-{_CLASS})?"
_WITH_JOKER = f"{_RANK}w|w{_RANK}"
_WITH_ANY = rf"{_RANK}\*|\*{_RANK}"
_SHARE = r"([0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})%"


class Unreadable(Exception):
    """Why a word means nothing. The parser adds which word it was."""


def select(word: str, game: Game) -> Selection:
    """Raises `Unreadable`, or `CardError` for a card that repeats or that the deck lacks."""
    word = with_stars(word)
    plain = word.translate(_FULL_WIDTH)
    plain = plain.lower() if plain.isascii() else ""
    if plain.endswith("%") and (match := re.fullmatch(_SHARE, plain)):
        return _best_share(match[1], game)
    if match := re.fullmatch(_CLASSES, plain):
        return _classes(match, game)
    if plain in ("random", "*", "**"):
        return classes_in(game)
    if match := re.fullmatch(_WITH_JOKER, plain):
        rank = _RANKS[match[1] or match[2]]
        check_in_deck((4 * rank, JOKER), game)
        return ((JOKER_RANK, rank, ""),)
    if match := re.fullmatch(_WITH_ANY, plain):
        rank = _RANKS[match[1] or match[2]]
        check_in_deck((4 * rank,), game)
        return tuple(each for each in classes_in(game) if rank in each[:2])
    return _cards(word, game)


def _classes(match: re.Match[str], game: Game) -> Selection:
    high, low, kind = _class_at(match, 1)
    if match[4]:
        ranks = (
            [(rank, rank) for rank in range(low, ACE + 1)] if high == low else [(high, up) for up in range(low, high)]
        )
    elif match[5]:
        ranks = _span((high, low, kind), _class_at(match, 5))
    else:
        ranks = [(high, low)]
    # A span or a plus covers what the deck holds of it, which must be something.
    held = [pair for pair in ranks if pair[1] >= LOWEST_RANKS[game.deck]]
    if not held:
        check_in_deck((4 * low,), game)
    return tuple((*pair, each) for pair in held for each in ([""] if high == low else kind or "so"))


def _class_at(match: re.Match[str], group: int) -> HandClass:
    low, high = sorted((_RANKS[match[group]], _RANKS[match[group + 1]]))
    if high == low and match[group + 2]:
        raise Unreadable("a pair takes no s or o")
    return high, low, match[group + 2]


def _span(first: HandClass, second: HandClass) -> list[tuple[int, int]]:
    (high, low, kind), (top_high, top_low, top_kind) = sorted((first, second))
    if kind != top_kind:
        raise Unreadable("both ends of a span must be suited, offsuit or neither")
    if high - low == top_high - top_low:
        return [(high + step, low + step) for step in range(top_low - low + 1)]
    if high == top_high and top_low < high:
        return [(high, rank) for rank in range(low, top_low + 1)]
    raise Unreadable("the ends of a span must share their higher rank, or the gap between their ranks")


@cache
def _running_counts(game: Game) -> list[int]:
    return list(accumulate((len(HANDS_OF[each]) for each in classes_best_first(game)), initial=0))


def _best_share(percent: str, game: Game) -> Selection:
    """In whole numbers, since a float could round a share past the end of a class."""
    digits, _, decimals = percent.partition(".")
    parts, whole = int(digits + decimals), 100 * 10 ** len(decimals)
    if game.wild_cards:
        raise Unreadable("no order of hands is known for a game with wild cards")
    if parts > whole:
        raise Unreadable("a share is at most 100%")
    counts = _running_counts(game)
    return classes_best_first(game)[: bisect_left(counts, -(-parts * counts[-1] // whole))]


def _cards(word: str, game: Game) -> Selection:
    """Two cards in any notation, or one card and a star."""
    text = word.replace("*", " ")
    cards = named_cards(text, "") if spells_cards(text) else ()
    if len(cards) + word.count("*") != 2 or not cards or "-" in word:
        raise Unreadable("hands are written like AA, AKs, AhKh, TT+, A5s-A2s or 15%")
    check_in_deck(cards, game)
    if len(cards) == 2:
        return (hand_mask(*cards),)
    return _hands_with(cards[0], game)


@cache
def _hands_with(card: int, game: Game) -> Selection:
    return tuple(hand for each in classes_in(game) for hand in HANDS_OF[each] if hand >> card & 1)
