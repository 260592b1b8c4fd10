"""Reads the arguments of `equity_batch` into arrays, and gives one spot of them as `equity` takes it."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from math import prod
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from wildhand.errors import CardError, GameError, RangeError, placed_error
from wildhand.messages.message import Message
from wildhand.ranges.range import Range
from wildhand.ranking.rows.arrays import Integers, Shape, board_array, hole_array, id_array, row_at, whole_numbers
from wildhand.ranking.rows.text_arrays import as_numpy, text_ids
from wildhand.rules.game import Game, most_seats
from wildhand.support.options import MOST_ITEMS, has_labels, is_missing, iterate, whole_number

_MOST_DEAD = 54


class OneSpot(NamedTuple):
    players: list[list[int | str] | Range]
    board: list[int]
    dead: list[int]
    bets: list[int] | None


class SpotArrays:
    """The leading axes of the arrays broadcast to `shape`. Their ids are checked later, spot by spot."""

    def __init__(self, holes: object, boards: object, dead: object, bets: object, ranges: object, game: Game) -> None:
        self.dead = _read_dead(dead)
        self.holes = hole_array(holes, game, game.hole_size, self.dead)
        self.boards = board_array(boards, "boards", pad=True)
        self._check_sizes(game)
        self.players: int = self.holes.shape[-2]
        self.bets = None if bets is None else _read_bets(bets, self.players)
        self.ranges = {} if ranges is None else _read_ranges(ranges, self.players, game)
        self.shape = self._broadcast_shape()
        if self.dead.shape == self.shape[-1:] and len(self.dead) > 1 and _may_be_a_column(dead):
            raise CardError(Message("dead_row_or_column", "dead", count=len(self.dead)))

    def chips(self) -> NDArray[np.float64] | None:
        """The bets of every spot."""
        if self.bets is None:
            return None
        return np.broadcast_to(self.bets, (*self.shape, self.players)).astype(np.float64, order="C")

    def spot(self, number: int) -> OneSpot:
        players: list[list[int | str] | Range] = []
        for seat, hand in enumerate(row_at(self.holes, number, self.shape, 2).tolist()):
            if seat in self.ranges and set(hand) != {-1}:
                raise CardError(Message("range_seat_has_cards", "holes", seat=seat))
            players.append(self.ranges[seat] if seat in self.ranges else ["*" if card == -1 else card for card in hand])
        bets = None if self.bets is None else row_at(self.bets, number, self.shape).tolist()
        return OneSpot(players, self._known(self.boards, number), self._known(self.dead, number), bets)

    def _known(self, ids: Integers, number: int) -> list[int]:
        return [card for card in row_at(ids, number, self.shape).tolist() if card != -1]

    def _check_sizes(self, game: Game) -> None:
        shape, most = self.holes.shape, most_seats(game)
        if len(shape) < 2 or shape[-1] != game.hole_size:
            raise CardError(Message("wrong_holes_shape", "holes", size=game.hole_size, shape=str(shape)))
        if not 2 <= shape[-2] <= most:
            raise GameError(Message("wrong_players_in_shape", "holes", most=most, shape=str(shape), count=shape[-2]))
        for name, ids, most_cards in ("boards", self.boards, game.board_size), ("dead", self.dead, _MOST_DEAD):
            if ids.shape[-1] > most_cards:
                raise CardError(Message("card_count_over", name, most=most_cards, count=ids.shape[-1]))

    def _broadcast_shape(self) -> Shape:
        try:
            shape = np.broadcast_shapes(self.holes.shape[:-2], self.boards.shape[:-1])
        except ValueError:
            holes, boards = str(self.holes.shape), str(self.boards.shape)
            raise CardError(Message("boards_axes_differ", "boards", holes=holes, boards=boards)) from None
        for name, rows, error in ("dead", self.dead, CardError), ("bets", self.bets, GameError):
            if rows is not None and rows.ndim > 1:
                try:
                    shape = np.broadcast_shapes(shape, rows.shape[:-1])
                except ValueError:
                    message = Message("axes_differ_from_spots", name, shape=str(rows.shape), spots=str(shape))
                    raise error(message) from None
        return shape


def _is_column(source: object) -> bool:
    """Of a data frame."""
    return hasattr(source, "to_numpy") and len(getattr(source, "shape", ())) == 1


def _may_be_a_column(row: Any) -> bool:
    return _is_column(row) or (isinstance(row, list | tuple | np.ndarray) and isinstance(row[0], str))


def _read_dead(dead: Any) -> Integers:
    """One card is a whole row of dead cards. So text has an item for each spot if it is a column, or has gaps."""
    if _is_column(dead) or isinstance(dead, list | tuple) or (isinstance(dead, np.ndarray) and dead.ndim == 1):
        items = as_numpy(dead).tolist() if hasattr(dead, "__array__") else list(dead)
        present = [item for item in items if not is_missing(item) and not (isinstance(item, str) and not item.strip())]
        if items and all(isinstance(item, str) for item in present) and (_is_column(dead) or len(present) < len(items)):
            return text_ids(items, (len(items),), "dead", True)
    if not has_labels(dead):
        return board_array(dead, "dead", pad=True)
    ids = id_array(dead, "dead", pad=True)
    return ids.reshape(len(ids), prod(ids.shape[1:]))  # A frame's row has the dead cards of one spot.


def _read_bets(bets: object, players: int) -> Integers:
    chips = whole_numbers(bets, "bets", _refuse_bet)
    if chips.shape[-1:] != (players,):
        raise GameError(Message("wrong_bets_shape", "bets", players=players, shape=str(chips.shape)))
    if chips.size and chips.min() < 0:
        place = np.argwhere(chips < 0)[0].tolist()
        _refuse_bet(int(chips[tuple(place)]), place)
    return chips


def _refuse_bet(chips: int, place: list[int]) -> NoReturn:
    whole_number(f"bets{place}", chips, 0)
    raise GameError(Message("batch_bet_too_large", f"bets{place}"))


def _read_ranges(ranges: object, players: int, game: Game) -> dict[int, Range]:
    """By seat."""
    if isinstance(ranges, Range | set | frozenset) or not isinstance(ranges, Iterable):
        raise TypeError(f"ranges: expected a list with a range or None for each seat, not {type(ranges).__name__}")
    entries = list(iterate("ranges", ranges, MOST_ITEMS))
    if len(entries) != players:
        raise GameError(Message("wrong_range_count", "ranges", players=players, count=len(entries)))
    read_text = cache(partial(Range, game=game))  # so that seats with the same text share one copy of the hands
    return {
        seat: _read_range(entry, f"ranges[{seat}]", game, read_text)
        for seat, entry in enumerate(entries)
        if not is_missing(entry)
    }


def _read_range(entry: object, where: str, game: Game, read_text: Callable[[str], Range]) -> Range:
    if isinstance(entry, Range):
        return entry
    if not isinstance(entry, str):
        raise TypeError(f"{where}: expected a Range, its text or None, not {type(entry).__name__}")
    if not game.board_size:
        raise RangeError(Message("range_in_other_game", where))
    try:
        return read_text(entry)
    except RangeError as error:
        raise placed_error(error, None, where) from None
