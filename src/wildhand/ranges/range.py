"""`Range`: hold'em or Omaha hands with weights."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import repeat
from math import comb, inf
from numbers import Real
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from wildhand.cards.card import Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import named_cards, parse_cards
from wildhand.errors import CardError, GameError, RangeError
from wildhand.messages.message import Message, Quoted
from wildhand.ranges.hand_classes import (
    HANDS_OF,
    HandClass,
    cards_in_mask,
    class_name,
    class_of,
    grid_rows,
    hand_mask,
)
from wildhand.ranges.hand_lists import EXCEPT, GREATER, LESSER, HandList, from_bytes, weights_on_flops
from wildhand.ranges.sources import read_entries, read_text
from wildhand.ranges.writer import write_weights
from wildhand.rules.categories import CATEGORIES, DRAWS, check_board
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, strict_game, structure_of
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.notebook import html_grid, html_table
from wildhand.support.options import one_of, shown

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_MOST_WRITTEN_HANDS = 50  # of an Omaha range in a label or a `repr`


class Range:
    """An immutable set of hold'em or Omaha hands with weights.

    It is made from text, such as "QQ+, AKs:0.5, A5s-A2s, 15%" or in Omaha "AA$ds, AKQJ-"; from a mapping of hands to
    weights; or from an iterable of hands, or of (hand, weight) pairs. Iterating gives (cards, weight), the highest card
    first. A hand with a joker is listed once, and dealt once for each joker. `str` gives text that reads back.
    With `syntax="monker"`, the text has MonkerSolver's names for classes, such as "(AK)(AK), AA(23):0.5".

    `a | b` has the greater weights, `a & b` the lesser, `a - b` lacks the hands of `b`, and `a * 0.5` scales.

    >>> hands = Range("QQ+, AKs:0.5")
    >>> len(hands), "AhAd" in hands, hands.weight("AsKs")
    (22, True, 0.5)
    >>> str(hands - Range("QQ"))
    'KK+,AKs:0.5'
    """

    __slots__ = ("_game", "_hands", "_label", "_text")
    __array_ufunc__ = None  # so that a NumPy number times a range is a range

    _game: Game
    _hands: HandList
    _label: str | None  # its `short_text`, once that has been asked for
    _text: str | None  # of an Omaha range, for which no short text could be found again

    def __new__(
        cls, text: str | Mapping[Any, float] | Iterable[Any], game: Game = PLAIN_GAME, syntax: str | None = None
    ) -> Range:
        game = _game_with_ranges(game)
        if syntax is not None:
            one_of("syntax", syntax, ["monker"])
            if not isinstance(text, str):
                raise GameError(Message("syntax_needs_text", "syntax"))
            return cls._of(read_text(text, game, is_monker=True), game)
        if not isinstance(text, str):
            return cls._of(read_entries(text, game), game)
        return cls._of(read_text(text, game), game, " ".join(text.split()) if game.hole_size > 2 else None)

    @classmethod
    def read(cls, path: str | PathLike[str], game: Game = PLAIN_GAME) -> Range:
        """Return the range in a file of range text, or in one of MonkerSolver's.

        In MonkerSolver's files, each name is followed by `weight;value`.
        """
        with LATE_IMPORTS:
            from wildhand.ranges.files import hands_in_file, text_of_file

        game = _game_with_ranges(game)
        hands, text = hands_in_file(text_of_file(path), fspath(path), game)
        return cls._of(hands, game, " ".join(text.split()) if text and game.hole_size > 2 else None)

    @classmethod
    def _of(cls, hands: HandList, game: Game, text: str | None = None) -> Range:
        self = object.__new__(cls)
        self._hands, self._game, self._text, self._label = hands, game, text, None
        return self

    def _masks(self) -> Iterator[tuple[int, float]]:
        weights = self._hands.weights
        return zip(
            reversed(memoryview(self._hands.hands).cast("Q")),
            reversed(memoryview(weights).cast("d")) if weights else repeat(1.0),
            strict=False,
        )

    def __len__(self) -> int:
        return len(self._hands)

    def __iter__(self) -> Iterator[tuple[tuple[Card, ...], float]]:
        return ((cards_in_mask(hand), weight) for hand, weight in self._masks())

    def __contains__(self, cards: object) -> bool:
        return self._hands.weight_of(hand_mask(*parse_cards(cards))) > 0  # type: ignore[arg-type]

    def weight(self, hand: Cards) -> float:
        """Return the weight of a hand of exact cards, which is 0 if the range lacks it."""
        cards = named_cards(hand, "hand")
        if len(cards) != self._game.hole_size:
            raise CardError(Message("wrong_card_count", "hand", expected=self._game.hole_size, count=len(cards)))
        return self._hands.weight_of(hand_mask(*cards))

    def without(self, cards: Cards) -> Range:
        """Return a range of the hands that `cards` do not block. One of two jokers blocks only the hands with both."""
        return self._of(self._unblocked(named_cards(cards, "cards"), "cards"), self._game)

    def _unblocked(self, cards: Sequence[Card], where: str) -> HandList:
        check_in_deck(cards, self._game, where)
        jokers = ~0 << JOKER + self._game.jokers - cards.count(JOKER) & 3 << JOKER
        return self._hands.avoiding(hand_mask(*(card for card in cards if card != JOKER)) | jokers)

    def filter(self, test: Callable[[tuple[Card, ...]], object]) -> Range:
        """Return a range of the hands for which `test(cards)` is true."""
        if not callable(test):
            raise TypeError(f"test must be a function of a hand, not {shown(test)}")
        return self._of(self._hands.chosen(bytes(bool(test(hand)) for hand, _ in self)[::-1]), self._game)

    def arrays(self) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
        """Return an array of ids of shape (n, hole size), and one of their weights, in the order of iteration."""
        with LATE_IMPORTS:
            import numpy as np

        ids, weights = np.empty((len(self), self._game.hole_size), np.uint8), self._hands.weights
        self._hands.write_ids(ids, self._game.hole_size)
        return ids, np.frombuffer(weights)[::-1].copy() if weights else np.ones(len(self))

    def vector(self) -> NDArray[np.float64]:
        """Return a hold'em range as an array with a weight for each hand of `HeadsUp`.

        The weight of a hand with one joker goes to both jokers.
        """
        with LATE_IMPORTS:
            from wildhand.ranges.vectors import vector_of

        return vector_of(self._hands, self._game)

    @classmethod
    def from_vector(cls, weights: ArrayLike, game: Game = PLAIN_GAME) -> Range:
        """Return the range that has these `weights`, one for each hand of `HeadsUp`.

        If any is above 1, all are scaled so that the greatest is 1.
        """
        with LATE_IMPORTS:
            from wildhand.ranges.vectors import hands_of

        game = strict_game(game)
        return cls._of(hands_of(weights, game), game)

    def breakdown(self, board: Cards) -> dict[str, Range]:
        """Return a dict from each of the `categories` that occurs on `board` to a range of its live hands.

        The made hands come first, from the best, and then the draws.
        """
        cards = named_cards(board, "board")
        check_board(self._game, len(cards))
        found = self._unblocked(cards, "board").by_category(self._game, hand_mask(*cards))
        return {CATEGORIES[bit]: self._of(hands, self._game) for bit, hands in found.items()}

    def flops(self) -> dict[str, float]:
        """Return how often a range of two-card hands flops each of the `categories`, exactly and by weight.

        A category that it never flops is left out. The made hands come first, and their shares sum to 1.

        >>> round(Range("77").flops()["set"], 4)
        0.1078
        """
        if self._game.hole_size != 2:
            raise RangeError(Message("flops_need_two_cards", size=self._game.hole_size))
        check_board(self._game, 3)
        if not self:
            return {}
        *weights, total = weights_on_flops(self._hands, self._game)
        return {CATEGORIES[bit]: weight / total for bit, weight in enumerate(weights) if weight}

    def _merged(self, other: Range, rule: int) -> Range:
        if not isinstance(other, Range):
            return NotImplemented
        if _deck_of(self._game) != _deck_of(other._game):
            raise RangeError(
                Message("ranges_of_other_decks", first=_deck_in_words(self._game), second=_deck_in_words(other._game))
            )
        return self._of(self._hands.merged(other._hands, rule), self._game)

    def __or__(self, other: Range) -> Range:
        return self._merged(other, GREATER)

    def __and__(self, other: Range) -> Range:
        return self._merged(other, LESSER)

    def __sub__(self, other: Range) -> Range:
        return self._merged(other, EXCEPT)

    def __mul__(self, factor: float) -> Range:
        if isinstance(factor, bool) or not isinstance(factor, Real):
            return NotImplemented
        hands = (
            self._hands.scaled(min(factor, 1e308) if isinstance(factor, int) else float(factor))
            if 0 <= factor < inf
            else None
        )
        if hands is None:
            raise RangeError(Message("wrong_factor", given=shown(factor)))
        return self._of(hands, self._game)

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return self._key() == other._key() and _deck_of(self._game) == _deck_of(other._game)

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[bytes, bytes]:
        return self._hands.hands, self._hands.weights

    def __str__(self) -> str:
        return self._text or write_weights(self._masks(), self._game)

    def __repr__(self) -> str:
        if _is_too_long_to_show(self):
            return f"<Range of {short_text(self)}>"
        return f"Range({str(self) or []!r}{'' if self._game == PLAIN_GAME else f', {self._game!r}'})"

    def _repr_html_(self) -> str:
        caption = f"{short_text(self)[:200]} ({len(self):,} combinations)"
        if self._game.hole_size > 2:
            rows = [
                [" ".join(map(str, hand)), f"{weight:g}"] for (hand, weight), _ in zip(self, range(10), strict=False)
            ]
            if len(self) > len(rows):
                rows.append(["...", ""])
            return html_table([["Hand", "Weight"], *rows], caption)
        shares = class_shares(self)
        return html_grid(
            [[(class_name(each), shares.get(each, 0)) for each in row] for row in grid_rows(self._game)], caption
        )

    def __reduce__(self) -> tuple[object, ...]:
        if self._game.hole_size == 2:
            return Range, (str(self) or [], self._game)
        return _unpickled, (*self._key(), self._game, self._text)


def _game_with_ranges(game: Game) -> Game:
    game = strict_game(game)
    if not structure_of(game).has_ranges:
        raise GameError(Message("ranges_need_board", "game", variant=Quoted(str(game.variant))))
    return game


def _unpickled(hands: bytes, weights: bytes, game: Game, text: str | None) -> Range:
    return Range._of(from_bytes(hands, weights), game, text)


def _restored(hands: bytes, weights: bytes, game: Game, text: str | None) -> Range:
    """Pickles from before 2.0 name this. They keep their hands, and their text only if it still means those."""
    stored = _unpickled(hands, weights, game, None)
    with suppress(RangeError):
        if text and (read := Range(text, game)) == stored:
            return read
    return stored


def _deck_of(game: Game) -> tuple[int, range]:
    """Games in which this is equal have the same hands, so they can share a range."""
    return game.hole_size, deck_ids(game)


def _deck_in_words(game: Game) -> Message:
    jokers = Message("one_joker") if game.jokers == 1 else Message("jokers", count=game.jokers)
    if game.deck == "full":
        return Message("full_deck_hands", size=game.hole_size, jokers=jokers)
    return Message("short_deck_hands", size=game.hole_size, jokers=jokers)


def _is_too_long_to_show(hands: Range) -> bool:
    return hands._game.hole_size > 2 and not hands._text and len(hands) > _MOST_WRITTEN_HANDS


def short_text(hands: Range) -> str:
    """Its text, unless that would be a long list."""
    if hands._label is None:
        hands._label = f"{len(hands):,} hands" if _is_too_long_to_show(hands) else str(hands)
    return hands._label


def levelled(hands: Range) -> tuple[Range, HandList]:
    """The same hands with equal weights, and the hands as they were."""
    return Range._of(from_bytes(hands._hands.hands, b""), hands._game), hands._hands


def total_weight(hands: Range) -> float:
    return sum(memoryview(hands._hands.weights).cast("d")) if hands._hands.weights else float(len(hands))


def dealt_weight(hands: Range, jokers: int) -> float:
    """With so many jokers left in the deck: while there are two, a hand with one can be dealt in two ways."""
    if jokers < 2:
        return total_weight(hands)
    none, up_to_one = (total_weight(Range._of(hands._hands.avoiding(ids << JOKER), hands._game)) for ids in (3, 2))
    return total_weight(hands) + up_to_one - none


def category_shares(parts: Mapping[str, Range], jokers: int) -> dict[str, float]:
    """Of a `breakdown`, by how often they are dealt. Those of the made hands sum to 1."""
    weights = {name: dealt_weight(hands, jokers) for name, hands in parts.items()}
    total = sum(weight for name, weight in weights.items() if name not in DRAWS)
    return {name: weight / total for name, weight in weights.items()}


def class_shares(hands: Range) -> dict[HandClass, float]:
    """In hold'em: the mean weight of each class that it has any of."""
    sums: dict[HandClass, float] = {}
    for hand, weight in hands:
        sums[class_of(*hand)] = sums.get(class_of(*hand), 0) + weight
    return {each: total / len(HANDS_OF[each]) for each, total in sums.items()}


def as_seat(hands: Range, game: Game, where: str) -> HandList | tuple[()]:
    """A range as a seat of a `Spot`. Every hand at one weight is no known card, which is quicker to count."""
    if not game.board_size:
        raise RangeError(Message("range_in_other_game", where))
    if hands._game != game and _deck_of(hands._game) != _deck_of(game):
        raise RangeError(
            Message("range_of_other_deck", where, made_for=_deck_in_words(hands._game), played=_deck_in_words(game))
        )
    if not hands:
        raise RangeError(Message("empty_range", where))
    naturals = len(deck_ids(game)) - game.jokers
    every_hand = sum(comb(naturals, game.hole_size - jokers) for jokers in range(game.jokers + 1))
    return () if len(hands) == every_hand and hands._hands.has_equal_weights() else hands._hands
