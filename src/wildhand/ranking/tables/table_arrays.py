"""Reads the arguments of `showdown_batch` into arrays, and gives them out in chunks of tables."""

from functools import partial
from typing import NoReturn

import numpy as np
from numpy.typing import NDArray

from wildhand.errors import CardError, GameError, WildhandError, placed_error
from wildhand.messages.message import Message
from wildhand.ranking.rows.arrays import Integers, Shape, board_array, hole_array, row_at, whole_numbers
from wildhand.ranking.rows.row_names import table_place
from wildhand.ranking.single import showdown
from wildhand.ranking.tables.table_rows import MOST_AMOUNT, MOST_SEATS, TableRows
from wildhand.rules.game import Game, checked_game, structure_of
from wildhand.support.options import whole_number

_NO_ID = 64  # stands for any value that is neither an id nor -1


class TableArrays:
    """The leading axes of the arrays broadcast to `shape`. Their values are checked later, table by table."""

    def __init__(
        self, holes: object, boards: object, bets: object, dead_money: object, button: object, game: Game | None
    ) -> None:
        self.game = game
        self.holes = hole_array(holes, game)
        self.boards = board_array(boards, "boards", pad=True)
        self._check_sizes()
        self.seats: int = self.holes.shape[-2]
        self.bets = _whole_numbers("bets", bets)
        if self.bets.shape[-1:] != (self.seats,):
            raise GameError(Message("wrong_bets_shape", "bets", players=self.seats, shape=str(self.bets.shape)))
        self.dead_money = _whole_numbers("dead_money", dead_money)[..., None]
        # With the button on the last seat, the odd chips start from the first.
        self.buttons = _whole_numbers("button", self.seats - 1 if button is None else button)[..., None]
        self.shape: Shape = self.holes.shape[:-2]
        others = {"boards": self.boards, "bets": self.bets, "dead_money": self.dead_money, "button": self.buttons}
        for name, rows in others.items():
            try:
                self.shape = np.broadcast_shapes(self.shape, rows.shape[:-1])
            except ValueError:
                message = Message("axes_differ_from_tables", name, axes=str(rows.shape[:-1]), tables=str(self.shape))
                raise (CardError if name == "boards" else GameError)(message) from None

    def chunk(self, start: int, stop: int) -> tuple[TableRows, NDArray[np.int8], NDArray[np.int8]]:
        """Copies of those tables, which no other thread can change; and the holes and boards among those copies."""
        holes, boards = (
            _as_bytes(self._rows(self.holes, start, stop, 2)),
            _as_bytes(self._rows(self.boards, start, stop)),
        )
        bets, dead_money, buttons = (
            self._rows(numbers, start, stop).astype(np.int64, order="C")
            for numbers in (self.bets, self.dead_money, self.buttons)
        )
        live = np.empty(stop - start, np.uint64)
        rows = TableRows(holes.reshape(stop - start, -1), boards, bets, dead_money, buttons, self.game, live)
        return rows, holes, boards[:, None]

    def refuse(self, number: int) -> NoReturn:
        """`showdown` says what is wrong with that table, where it can."""
        try:
            self._check_table(number)
        except WildhandError as error:
            name, bracket, seat = (error.field or "").partition("[")
            field = {"hands": "holes", "board": "boards"}.get(name, name) + bracket + seat
            raise placed_error(error, table_place(number, self.shape), field) from None
        raise CardError(Message("spots_changed_during_call").within(table_place(number, self.shape)))

    def _check_table(self, number: int) -> None:
        holes, board = (
            row_at(self.holes, number, self.shape, 2).tolist(),
            row_at(self.boards, number, self.shape).tolist(),
        )
        bets, (dead_money,), (button,) = (
            row_at(numbers, number, self.shape).tolist() for numbers in (self.bets, self.dead_money, self.buttons)
        )
        for name, chips in [*((f"bets[{seat}]", bet) for seat, bet in enumerate(bets)), ("dead_money", dead_money)]:
            whole_number(name, chips, 0, MOST_AMOUNT)
        hands = [None if set(hole) == {-1} else hole for hole in holes]
        for seat, hand in enumerate(hands):
            if hand and -1 in hand:
                raise CardError(Message("hand_is_part_folded", f"hands[{seat}]"))
        if -1 in board and sum(map(bool, hands)) > 1:
            raise CardError(Message("board_lacks_cards", "board"))
        showdown(hands, [card for card in board if card != -1], game=self.game, button=button)

    def _rows(self, array: Integers, start: int, stop: int, row_axes: int = 1) -> Integers:
        row_shape = array.shape[-row_axes:]
        if array.ndim == row_axes:
            return np.broadcast_to(array, (stop - start, *row_shape))
        if array.shape[:-row_axes] == self.shape and (
            len(self.shape) == 1 or (array.flags.c_contiguous and array.size)
        ):
            return (array if len(self.shape) == 1 else array.reshape(-1, *row_shape))[start:stop]
        return np.broadcast_to(array, self.shape + row_shape)[np.unravel_index(np.arange(start, stop), self.shape)]

    def _check_sizes(self) -> None:
        """Without a board, a hole may be any whole hand, unless a game says otherwise."""
        game, shape, shared = checked_game(self.game), self.holes.shape, self.boards.shape[-1]
        variant = structure_of(game)
        least = most = game.hole_size
        if not game.board_size:
            least = max(1, min(variant.hand_sizes[0] - shared, most))
        elif self.game is None and not shared and shape[-1] >= 5:
            least, most = 5, 7
        if len(shape) < 2 or not least <= shape[-1] <= most:
            raise CardError(Message("wrong_holes_shape", "holes", size=game.hole_size, shape=str(shape)))
        if not 1 <= shape[-2] <= MOST_SEATS:
            raise GameError(
                Message("wrong_seats_in_shape", "holes", most=MOST_SEATS, shape=str(shape), count=shape[-2])
            )
        fewest, longest = (variant.least_board, game.board_size) if game.board_size else (0, game.hole_size - shape[-1])
        if shape[-1] <= game.hole_size and not fewest <= shared <= longest:
            raise CardError(Message("wrong_board_size", "boards", least=fewest, most=longest, count=shared))


def _whole_numbers(name: str, source: object) -> Integers:
    return whole_numbers(source, name, partial(_refuse_number, name))


def _refuse_number(name: str, number: int, place: list[int]) -> NoReturn:
    raise GameError(Message("table_number_too_large", f"{name}{place or ''}"))


def _as_bytes(ids: Integers) -> NDArray[np.int8]:
    if ids.dtype != np.int8:
        ids = ids.clip(0 if ids.dtype.kind == "u" else -2, _NO_ID)
    return ids.astype(np.int8, order="C")
