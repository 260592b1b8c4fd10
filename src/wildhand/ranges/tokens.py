"""What one word of a hold'em range means, such as ATs+ or AhKh."""

import re
from bisect import bisect_left
from functools import cache
from itertools import accumulate, product

from wildhand.cards.names import ACE, JOKER, RANK_LETTERS, SUIT_LETTERS, with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.cards.text import spells_cards
from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.ranges.hand_classes import HANDS_OF, JOKER_RANK, HandClass, classes_best_first, classes_in, hand_mask
from wildhand.ranges.reading import FULL_WIDTH, SHARE, Reading, Unreadable, hands_in_share
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.game import Game, check_in_deck, structure_of

# Whole classes, and single hands as masks of ids.
Selection = tuple[HandClass | int, ...]

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS.lower() + "w")} | {"10": 8}
_RANK = "(10|[2-9tjqka])"
_CLASS = f"{_RANK}{_RANK}([so]?)"
_CLASSES = rf"{_CLASS}(?:(\+)|-{_CLASS})?"
_WITH_JOKER = f"{_RANK}w|w{_RANK}"
_WITH_ANY = rf"{_RANK}\*|\*{_RANK}"
_ANY_WITH = f"{_RANK}x([so]?)"
_SUITS_AS_VARIABLES = f"{_RANK}([xyz]){_RANK}([xyz])"
_SUITED = f"{_RANK}([cdhs]?){_RANK}([cdhs]?)"


def select(word: str, game: Game, reading: Reading) -> Selection:
    """Raises `Unreadable`, or `CardError` for a card that repeats or that the deck lacks."""
    first, *others = (_select_one(part, game) for part in with_stars(word).replace("！", "!").split("!"))
    if not others:
        return first
    reading.spend(100_000 * len(others))
    return tuple(sorted(set(hands_in(first)).difference(*map(hands_in, others))))


def hands_in(selection: Selection) -> list[int]:
    return [hand for each in selection for hand in ((each,) if isinstance(each, int) else HANDS_OF[each])]


def _select_one(word: str, game: Game) -> Selection:
    plain = word.translate(FULL_WIDTH)
    plain = plain.lower() if plain.isascii() else ""
    if plain.endswith("%") and (match := re.fullmatch(f"(?:{SHARE}-)?{SHARE}", plain)):
        fewer, more = sorted(_classes_in_share(percent or "0", game) for percent in match.groups())
        return classes_best_first(game)[fewer:more]
    if "x" in plain or "y" in plain or "z" in plain:
        if match := re.fullmatch(_ANY_WITH, plain):
            rank = _RANKS[match[1]]
            check_in_deck((4 * rank,), game)
            naturals = (each for each in classes_in(game) if each[0] != JOKER_RANK)
            return tuple(each for each in naturals if rank in each[:2] and match[2] in ("", each[2]))
        plain = re.sub(_SUITS_AS_VARIABLES, _as_a_class, plain)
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
    if (match := re.fullmatch(f"{_SUITED}(?:-{_SUITED})?", plain)) and (match[5] or not count_cards(word)):
        return _with_suits(match, game)
    return _cards(word, game)


def _as_a_class(match: re.Match[str]) -> str:
    """AxKx is AKs, AxKy is AKo, and AxAy is AA."""
    ranks = match[1] + match[3]
    if match[2] == match[4]:
        return ranks + "s"
    return ranks if _RANKS[match[1]] == _RANKS[match[3]] else ranks + "o"


def _with_suits(match: re.Match[str], game: Game) -> Selection:
    """Such as AcT, or AhKh-AhTh."""
    ends = []
    for at in (1, 5) if match[5] else (1,):
        cards = [(_RANKS[match[at]], match[at + 1]), (_RANKS[match[at + 2]], match[at + 3])]
        (high, high_suit), (low, low_suit) = sorted(cards, reverse=True)
        if high_suit and cards[0] == cards[1]:
            raise CardError(Message("repeated_card", card=RANK_LETTERS[high] + high_suit))
        ends.append(((high, low, ""), (high_suit, low_suit)))
    if ends[0][1] != ends[-1][1]:
        raise Unreadable(Message("span_suits_differ"))
    suits = [[SUIT_LETTERS.index(suit)] if suit else range(4) for suit in ends[0][1]]
    ranks = _held(_span(ends[0][0], ends[-1][0]), game)
    pairs = ((4 * high + first, 4 * low + second) for high, low in ranks for first, second in product(*suits))
    return tuple(sorted({hand_mask(*pair) for pair in pairs if pair[0] != pair[1]}))


def _held(ranks: list[tuple[int, int]], game: Game) -> list[tuple[int, int]]:
    """A span or a plus covers what the deck holds of it, which must be something."""
    held = [pair for pair in ranks if pair[1] >= LOWEST_RANKS[game.deck]]
    if not held:
        check_in_deck((4 * ranks[0][1],), game)
    return held


def _classes(match: re.Match[str], game: Game) -> Selection:
    high, low, kind = _class_at(match, 1)
    ranks = [(high, low)]
    if match[4] and high - low < 2:  # Pairs and connectors rise together.
        ranks = [(high + step, low + step) for step in range(ACE - high + 1)]
    elif match[4]:
        ranks = [(high, up) for up in range(low, high)]
    elif match[5]:
        *end, end_kind = _class_at(match, 5)
        if high != low and end[0] != end[1]:  # one suffix serves both ends
            kind, end_kind = kind or end_kind, end_kind or kind
        ranks = _span((high, low, kind), (end[0], end[1], end_kind))
    return tuple((*pair, each) for pair in _held(ranks, game) for each in ([""] if high == low else kind or "so"))


def _class_at(match: re.Match[str], group: int) -> HandClass:
    low, high = sorted((_RANKS[match[group]], _RANKS[match[group + 1]]))
    if high == low and match[group + 2]:
        raise Unreadable(Message("suited_pair"))
    return high, low, match[group + 2]


def _span(first: HandClass, second: HandClass) -> list[tuple[int, int]]:
    (high, low, kind), (top_high, top_low, top_kind) = sorted((first, second))
    if kind != top_kind:
        raise Unreadable(Message("span_suitedness_differs"))
    if high - low == top_high - top_low:
        return [(high + step, low + step) for step in range(top_low - low + 1)]
    if high == top_high and top_low < high:
        return [(high, rank) for rank in range(low, top_low + 1)]
    raise Unreadable(Message("span_ranks_differ"))


@cache
def _running_counts(game: Game) -> list[int]:
    return list(accumulate((len(HANDS_OF[each]) for each in classes_best_first(game)), initial=0))


def _classes_in_share(percent: str, game: Game) -> int:
    if game.wild_cards or not structure_of(game).is_holdem:
        raise Unreadable(Message("no_holdem_order"))
    counts = _running_counts(game)
    return bisect_left(counts, hands_in_share(percent, counts[-1]))


def _cards(word: str, game: Game) -> Selection:
    """Two cards in any notation, or one card and a star."""
    text = word.replace("*", " ")
    cards = named_cards(text, "") if spells_cards(text) else ()
    if len(cards) + word.count("*") != 2 or not cards or "-" in word:
        raise Unreadable(Message("hand_notation"))
    check_in_deck(cards, game)
    if len(cards) == 2:
        return (hand_mask(*cards),)
    return _hands_with(cards[0], game)


@cache
def _hands_with(card: int, game: Game) -> Selection:
    return tuple(hand for each in classes_in(game) for hand in HANDS_OF[each] if hand >> card & 1)
