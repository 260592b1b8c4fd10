"""`SuitClasses`: one number for all the deals that differ only in the names of their suits."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby, product
from math import comb, prod
from operator import add
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.names import ACE
from wildhand.cards.reader import named_cards
from wildhand.errors import CardError, GameError, placed_error
from wildhand.messages.message import Message
from wildhand.ranking.rows.arrays import id_array, whole_numbers
from wildhand.ranking.rows.row_names import place_of, row_place
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, strict_game
from wildhand.study.class_numbers import ClassNumbers
from wildhand.support.options import as_integer, shown

MOST_GROUPS = 8
_MOST_CLASSES = 2**60
_MOST_LAYOUTS = 50_000
_ROWS_AT_ONCE = 1 << 16  # Ctrl-C is seen between them

# For each suit, the greatest first: its number of cards in each group. class_numbers.pxi explains the numbering.
_Layout = tuple[tuple[int, ...], ...]


class SuitClasses:
    """A numbering, from 0 and without gaps, of the ways to hold groups of these sizes, up to a renaming of suits.

    `SuitClasses(2, 3)` is for a hole and a flop, and `len` gives the number of classes. The order within a group does
    not count. The numbers never change, so they can be stored.

    >>> holes = SuitClasses(2)
    >>> spades, hearts = holes.index(["As Ks", "Kh Ah"]).tolist()
    >>> len(holes), spades == hearts, int(holes.sizes(spades))
    (169, True, 4)
    """

    __slots__ = ("_count", "_game", "_groups", "_numbers")

    def __init__(self, *groups: int, game: Game = PLAIN_GAME) -> None:
        self._game = game = strict_game(game)
        if not 1 <= len(groups) <= MOST_GROUPS:
            raise GameError(Message("wrong_group_count", "groups", most=MOST_GROUPS, count=len(groups)))
        self._groups = tuple(_group_size(size, len(deck_ids(game))) for size in groups)
        if sum(self._groups) > len(deck_ids(game)):
            raise GameError(Message("groups_exceed_deck", "groups", count=sum(self._groups), most=len(deck_ids(game))))
        if set(Counter(card.rank for card in game.wild_cards).values()) - {4}:
            raise GameError(Message("suits_not_alike", "game"))
        ranks = ACE + 1 - LOWEST_RANKS[game.deck]
        self._count, numbered = 0, []
        for layout in _layouts(self._groups, ranks, game.jokers):
            strides, classes = _strides(layout, ranks)
            numbered.append((self._count, strides, [int("".join(f"{n:x}" for n in suit), 16) for suit in layout]))
            self._count += classes
        if self._count > _MOST_CLASSES:
            raise GameError(Message("too_many_classes", "groups", count=self._count))
        self._numbers = ClassNumbers(game, self._groups, numbered)

    def __len__(self) -> int:
        return self._count

    def index(self, ids: Any) -> NDArray[np.int64]:
        """Return the class of each row of (..., total) ids, or of card text. The groups stand one after another."""
        cards, total = id_array(ids, "ids"), sum(self._groups)
        if cards.shape[-1] != total:
            raise CardError(Message("wrong_row_length", "ids", expected=total, count=cards.shape[-1]))
        rows = cards.reshape(-1, total)
        numbers = np.empty(len(rows), np.int64)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            part = rows[start : start + _ROWS_AT_ONCE]
            if part.itemsize > 1 and (part.min() < 0 or part.max() > 255):  # narrowing would wrap them
                part = np.where(part < 0, 255, np.minimum(part, 255))
            good = self._numbers.index(np.ascontiguousarray(part, np.uint8), numbers[start:], len(part))
            if good < len(part):
                place = row_place(start + good, cards.shape[:-1])
                try:
                    check_in_deck(named_cards(rows[start + good].tolist(), "ids"), self._game, "ids")
                except CardError as error:
                    raise placed_error(error, place) from None
                raise CardError(Message("changed_while_read", "ids").within(place))
        return numbers.reshape(cards.shape[:-1])[()]

    def cards(self, indexes: Any) -> NDArray[np.uint8]:
        """Return one member of each class in `indexes`, as ids of shape (..., total)."""
        return self._members(indexes)[0]

    def sizes(self, indexes: Any) -> NDArray[np.int64]:
        """Return how many deals each class in `indexes` has. Two jokers count as different cards."""
        return self._members(indexes)[1][()]

    def _members(self, indexes: Any) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
        given = whole_numbers(indexes, "indexes", partial(_refuse_index, self._count))
        flat = given.reshape(-1)
        ids, sizes = np.empty((given.size, sum(self._groups)), np.uint8), np.empty(given.size, np.int64)
        for start in range(0, given.size, _ROWS_AT_ONCE):
            part = flat[start : start + _ROWS_AT_ONCE].astype(np.int64)
            for bad in np.flatnonzero((part < 0) | (part >= self._count))[:1].tolist():
                _refuse_index(self._count, int(flat[start + bad]), list(place_of(start + bad, given.shape)))
            self._numbers.members(part, len(part), ids[start:], sizes[start:])
        return ids.reshape(*given.shape, sum(self._groups)), sizes.reshape(given.shape)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SuitClasses):
            return NotImplemented
        return (self._groups, self._game) == (other._groups, other._game)

    def __hash__(self) -> int:
        return hash((self._groups, self._game))

    def __repr__(self) -> str:
        game = "" if self._game == PLAIN_GAME else f", game={self._game!r}"
        return f"SuitClasses({', '.join(map(str, self._groups))}{game})"

    def __reduce__(self) -> tuple[object, ...]:
        return partial(SuitClasses, game=self._game), self._groups


def _group_size(size: object, most: int) -> int:
    number = as_integer(size)
    if number is None or not 1 <= number <= most:
        raise GameError(Message("wrong_group_size", "groups", most=most, given=shown(size)))
    return number


def _refuse_index(count: int, number: int, place: list[int]) -> NoReturn:
    raise GameError(Message("unknown_class_index", f"indexes{place or ''}", last=count - 1, given=shown(number)))


def _layouts(groups: Sequence[int], ranks: int, jokers: int) -> list[_Layout]:
    layouts: set[_Layout] = {((),) * 4}
    for count, size in enumerate(groups, 1):
        splits = [each for each in product(range(min(size, ranks) + 1), repeat=4) if 0 <= size - sum(each) <= jokers]
        shorter, layouts, fewest = layouts, set(), sum(groups[:count]) - jokers
        for layout in shorter:
            held = [sum(suit) for suit in layout]
            for split in splits:
                if max(map(add, held, split)) <= ranks and sum(held) + sum(split) >= fewest:
                    layouts.add(
                        tuple(sorted(((*suit, n) for suit, n in zip(layout, split, strict=True)), reverse=True))
                    )
            if len(layouts) > _MOST_LAYOUTS:
                raise GameError(Message("too_many_layouts", "groups", most=_MOST_LAYOUTS))
    return sorted(layouts)


def _strides(layout: _Layout, ranks: int) -> tuple[list[int], int]:
    """Of each suit's run; and the layout's number of classes."""
    strides: list[int] = []
    classes = 1
    for sizes, run in groupby(reversed(layout)):
        length = len(list(run))
        ways = prod(comb(ranks - sum(sizes[:group]), size) for group, size in enumerate(sizes))
        strides += [classes] * length
        classes *= comb(ways + length - 1, length)
    return strides[::-1], classes
