"""What one pattern of an Omaha range matches, such as AAxy, KK+ or [T+][T+]."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise, product
from math import comb
from typing import NamedTuple

from wildhand.cards.names import ACE, JOKER, RANK_LETTERS, SUIT_LETTERS
from wildhand.lookup.store import omaha_order
from wildhand.messages.message import Message
from wildhand.ranges.hand_lists import HandBits, mark_pattern
from wildhand.ranges.reading import Reading, Unreadable, hands_in_share
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.game import Game, check_in_deck, deck_ids, structure_of

_SUIT_VARIABLES = "xyzw"  # in the order of patterns.pxi, where those of ranks follow
_RANK_VARIABLES = "BEFGILMNOPRUV"  # the letters that mean nothing else
_RANK = "10|[2-9TJQKAtjqka]"
_SUIT = "[cdhsxyzwCDHSXYZ]"
PLACE = rf"(?:{_RANK}|[{_RANK_VARIABLES}*]|\[[^][]*+\]|\$(?!n[pt])[BMZLNFRW]){_SUIT}?+|{_SUIT}|W"
_SEVERAL_CARDS = rf"((?:(?:{_RANK}){_SUIT}?+){{2,6}}+)"
_SPAN_OF_SEVERAL = rf"\[\s*+{_SEVERAL_CARDS}\s*+([-+])\s*+(?:(?<!\+){_SEVERAL_CARDS})?\s*+\]"
_SET_ITEM = rf"({_RANK})?({_SUIT})?(?:([-+])|-({_RANK})({_SUIT})?)?"
_CARD_MACROS = {
    "$B": "A-J",
    "$M": "T-7",
    "$Z": "6-2",
    "$L": "A,2-8",
    "$N": "K-9",
    "$F": "K-J",
    "$R": "A-T",
    "$W": "A,2-5",
}
_CLUBS = int("1" * 13, 16)

# Each card of a pattern as text, with its rank in upper case and its suit in lower.
Pattern = tuple[str, ...]


class _Place(NamedTuple):
    """As in patterns.pxi."""

    anyway: int
    by_suit: tuple[int, ...]
    rank_variable: int


def read_pattern(text: str) -> Pattern:
    """Of text that is all `PLACE`s, maybe with spaces."""
    return tuple(_plain_place(place.replace("10", "T")) for place in re.findall(PLACE, text))


def _plain_place(place: str) -> str:
    """A suit after a set goes into it, so [A-J]s is [As-J]."""
    if place[0] == "*":
        return place[1:].lower() or "*"
    if place[0] not in "[$":
        return place if place == "W" else place.lower() if re.match(_SUIT, place) else place.capitalize()
    if place[-1] == "]" or place in _CARD_MACROS:
        return place
    items = _CARD_MACROS.get(place[:-1], place[1:-2])
    if re.fullmatch(_SPAN_OF_SEVERAL, place[:-1]) or re.search(f"{_SUIT}|W", items):
        raise Unreadable(Message("suit_after_set"))
    suited = (re.sub(f"({_RANK})", rf"\1{place[-1]}", item, count=1) for item in items.split(","))
    return f"[{','.join(suited)}]"


def _ranks_of(pattern: Pattern) -> list[int]:
    return [RANK_LETTERS.index(place[0]) for place in pattern if place[0] in RANK_LETTERS]


def _moved(pattern: Pattern, step: int) -> Pattern:
    return tuple(
        RANK_LETTERS[RANK_LETTERS.index(place[0]) + step] + place[1:] if place[0] in RANK_LETTERS else place
        for place in pattern
    )


def stepped(pattern: Pattern, sign: str, end: Pattern | None) -> list[Pattern]:
    """The ranks step together: up to the ace, down to the deuce, or to those of `end`."""
    ranks = _ranks_of(pattern)
    if not ranks:
        raise Unreadable(Message("step_without_rank", sign=sign))
    steps = range(ACE - max(ranks) + 1) if sign == "+" else range(-min(ranks), 1)
    if end is not None:
        possible = range(-min(ranks), ACE - max(ranks) + 1)
        last = next((step for step in possible if _moved(pattern, step) == end), None)
        if last is None:
            raise Unreadable(Message("span_gaps_differ"))
        steps = range(min(last, 0), max(last, 0) + 1)
    return [_moved(pattern, step) for step in steps]


def spread(pattern: Pattern) -> list[Pattern]:
    """A pattern for each choice from its spans of several cards, such as [AK-JT]."""
    return [tuple(chain.from_iterable(parts)) for parts in product(*map(_choices, pattern))]


def card_count(pattern: Pattern) -> int:
    return sum(len(_choices(place)[0]) for place in pattern)


def _choices(place: str) -> list[Pattern]:
    if span := re.fullmatch(_SPAN_OF_SEVERAL, place):
        return stepped(read_pattern(span[1]), span[2], read_pattern(span[3]) if span[3] else None)
    return [(place,)]


def _repeated_card(pattern: Pattern) -> str | None:
    exact = [place for place in pattern if place[0] in RANK_LETTERS and place[-1] in SUIT_LETTERS]
    return next((card for card in exact if exact.count(card) > 1), None)


def _number_variables(pattern: Pattern) -> tuple[dict[str, int], int]:
    """The number of each rank variable, and a bit for each whose cards have the same suits as the last one's."""
    suits: dict[str, list[str]] = {}
    for place in sorted(pattern):
        if place[0] in _RANK_VARIABLES:
            suits.setdefault(place[0], []).append(place[1:])
    letters = sorted(suits, key=suits.__getitem__)
    numbers = {letter: number for number, letter in enumerate(letters, len(_SUIT_VARIABLES))}
    return numbers, sum(1 << numbers[letter] for last, letter in pairwise(letters) if suits[last] == suits[letter])


class Matcher:
    """Makes the sets of hands of one game."""

    def __init__(self, game: Game, reading: Reading) -> None:
        self.game, self.reading, self.size, self.ids = game, reading, game.hole_size, JOKER + game.jokers
        self.deck = (1 << self.ids) - (1 << deck_ids(game).start)

    def empty(self, size: int | None = None) -> HandBits:
        size = self.size if size is None else size
        self.reading.spend(10_000 + comb(self.ids, size) / 10)
        return HandBits(size, self.ids)

    def matching(self, patterns: Sequence[Pattern]) -> HandBits:
        """The hands that contain any of the steps of one pattern. Those that the deck lacks are left out."""
        if (count := card_count(patterns[0])) > self.size:
            raise Unreadable(Message("pattern_too_long", count=count, expected=self.size))
        patterns = [each for pattern in patterns for each in spread(pattern)]
        if all(map(_repeated_card, patterns)):
            raise Unreadable(Message("repeated_card", card=_repeated_card(patterns[0])))
        numbers, like_the_last = _number_variables(patterns[0])
        held = [each for each in patterns if min(_ranks_of(each), default=ACE) >= LOWEST_RANKS[self.game.deck]]
        if not held:
            check_in_deck([4 * min(_ranks_of(patterns[0]))], self.game)
        check_in_deck([JOKER] * min(2, patterns[0].count("W")), self.game)
        # Places with variables are filled by search. Each other one then adds its cards to all those sets at once.
        places = [self._place(text, numbers) for text in patterns[0]]
        searched = [
            at
            for at, place in enumerate(places)
            if any(place.by_suit)
            or place.rank_variable >= 0
            or place.anyway.bit_count() <= 4
            or patterns[0][at][0] in RANK_LETTERS
        ]
        found = self.empty(len(searched))
        for pattern in held:
            self._search(found, pattern, sorted(self._place(pattern[at], numbers) for at in searched), like_the_last)
        others = [place.anyway for at, place in enumerate(places) if at not in searched]
        for size, allowed in enumerate(others + [self.deck] * (self.size - len(places)), len(searched) + 1):
            self.reading.spend(2_000 + comb(self.ids, size) / 2)
            found = found.with_one_of(allowed)
        return found

    def _search(self, found: HandBits, pattern: Pattern, places: list[_Place], like_the_last: int) -> None:
        cards = [place for place in pattern if place[0] not in "[$"]
        variables = {place.rank_variable for place in places} - {-1}
        variables |= {at for place in places for at, ids in enumerate(place.by_suit) if ids}
        suits = sum(1 << suit for suit, letter in enumerate(SUIT_LETTERS) if letter not in "".join(cards))
        ranks = sum(1 << rank for rank in range(ACE + 1) if rank not in _ranks_of(pattern))
        steps = mark_pattern(found, places, sum(1 << at for at in variables), like_the_last, suits, ranks)
        self.reading.spend(30_000 + 6 * steps)

    def _place(self, text: str, variables: dict[str, int]) -> _Place:
        if text == "*":
            return _Place(self.deck, (0,) * 4, -1)
        variable = variables.get(text[0], -1)
        items = text[1:-1] if text[0] == "[" else _CARD_MACROS.get(text, text[1:] if variable >= 0 else text)
        masks = dict.fromkeys(["", *_SUIT_VARIABLES], 0)
        self.reading.spend(2_000 * len(items))
        for item in "".join(items.split()).split(","):
            ids, suit = (_CLUBS * 15, "") if variable >= 0 and not item else _item_cards(item)
            masks[suit] |= ids & self.deck
        anyway, *by_suit = masks.values()
        return _Place(anyway, tuple(by_suit), variable)

    def best_share(self, percent: str) -> HandBits:
        structure, game = structure_of(self.game), self.game
        is_plain = game == Game(game.variant) and structure.streets[-1] == (4, 5) and structure.plays == (2, 2)
        if not is_plain or [order.name for order in structure.orders] not in (["high"], ["high", "eight-low"]):
            raise Unreadable(Message("no_omaha_order"))
        found = self.empty()
        self.reading.spend(4_000_000)
        found.add_classes(omaha_order(structure.is_split), hands_in_share(percent, comb(JOKER, 4)))
        return found


def _item_cards(item: str) -> tuple[int, str]:
    """Of an item such as A, Ts+, s or 9x-5x: a mask of ids, and the suit variable that they must also have."""
    if item == "W":
        return 3 << JOKER, ""
    match = re.fullmatch(_SET_ITEM, item)
    if not item or not match or (not match[1] and len(item) > 1):
        raise Unreadable(Message("set_notation"))
    first, suit, sign, last, last_suit = (part or "" for part in match.groups())
    if suit and last_suit and suit.lower() != last_suit.lower():
        raise Unreadable(Message("span_suit_differs"))
    suit = (suit or last_suit).lower()
    ends = [RANK_LETTERS.index(rank.upper().replace("10", "T")) for rank in (first, last) if rank] or [0, ACE]
    ends += {"+": [ACE], "-": [0], "": []}[sign]
    ids = (16 << 4 * max(ends)) - (1 << 4 * min(ends))
    return (ids & _CLUBS << SUIT_LETTERS.index(suit), "") if suit and suit in SUIT_LETTERS else (ids, suit)
