"""Turns many strings of cards into an array of ids."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.reader import read_text_rows
from wildhand.errors import CardError, placed_error
from wildhand.messages.message import Message
from wildhand.ranking.rows.row_names import row_place
from wildhand.rules.game import Game, suit_hands, takes_ranks_alone
from wildhand.support.options import is_missing, shown

Texts = list[Any] | NDArray[Any]
Ids = NDArray[np.int8]
ReadText = Callable[[Texts, tuple[int, ...], str, bool], Ids]  # as `text_ids`

_FLOP_SIZE = 3


def as_numpy(source: Any) -> NDArray[Any]:
    if getattr(source, "null_count", 0) and hasattr(source, "to_pylist"):  # Arrow may fill the nulls of a dictionary
        return np.array(source.to_pylist(), object)
    return np.asarray(source)


def text_ids(texts: Texts, shape: tuple[int, ...], where: str, pad: bool) -> Ids:
    """Of shape (*shape, cards). A list is flat."""

    def text_of(item: object) -> str:
        if not is_missing(item):
            raise TypeError(f"expected card text, not {type(item).__name__} ({shown(item)})")
        if not pad:
            raise CardError(Message("missing_row"))
        return ""

    def blame(error: Exception, row: int) -> Exception:
        return placed_error(error, row_place(row, shape), where)

    width = 0
    if isinstance(texts, np.ndarray) and texts.dtype.kind == "U" and texts.itemsize:
        texts, width = np.require(texts.reshape(-1), texts.dtype.newbyteorder("="), ["C", "A"]), texts.itemsize // 4
    elif isinstance(texts, np.ndarray):
        texts = texts.reshape(-1).tolist()
    packed, size_bytes = read_text_rows(texts, width, pad, text_of, blame)
    ids, sizes = np.frombuffer(packed, np.int8), np.frombuffer(size_bytes, np.uint8)
    longest = int(sizes.max(initial=0))
    if len(ids) == longest * len(sizes):
        return ids.reshape(*shape, longest)
    padded = np.full((len(sizes), longest), -1, np.int8)
    padded[np.arange(longest, dtype=np.uint8) < sizes[:, None]] = ids
    return padded.reshape(*shape, longest)


def hand_ids(game: Game | None, texts: Texts, shape: tuple[int, ...], where: str, pad: bool) -> Ids:
    """Each text is a deal of its own."""
    return _with_any_ranks_alone(game, texts, shape, where, pad, 1, None)


def hole_ids(
    game: Game | None,
    width: int,
    dead: NDArray[Any] | None,
    texts: Texts,
    shape: tuple[int, ...],
    where: str,
    pad: bool,
) -> Ids:
    """The last axis has the seats of one deal. With a `width`, a short hand has unknown cards, and has not folded."""
    ids = _with_any_ranks_alone(game, texts, shape, where, pad, shape[-1] if shape else 1, dead)
    for seat in np.flatnonzero((ids < 0).all(axis=-1)).tolist() if width else ():
        if str(texts[seat] if isinstance(texts, list) else texts.flat[seat]).strip() == "-":
            raise placed_error(CardError(Message("dash_is_no_hand")), row_place(seat, shape), where)
    lacking = width - ids.shape[-1]
    return np.concatenate([ids, np.full((*shape, lacking), -1, np.int8)], axis=-1) if lacking > 0 else ids


def board_ids(is_frame: bool, texts: Texts, shape: tuple[int, ...], where: str, pad: bool) -> Ids:
    """A frame's columns are streets, unless each is a board by itself. So are a flop and single cards in any table."""
    if len(shape) == 2 and shape[1] > 1:
        ids = text_ids(texts, shape, where, True)
        first, *later = (ids >= 0).sum(axis=2).max(axis=0, initial=0).tolist()
        if min(first, *later) < _FLOP_SIZE if is_frame else (first, max(later)) == (_FLOP_SIZE, 1):
            rows = ids.reshape(shape[0], shape[1] * ids.shape[2])
            sizes = (rows >= 0).sum(axis=1)
            if not pad and len(uneven := np.flatnonzero(sizes != sizes[:1])):
                fault = CardError(Message("uneven_text_rows", expected=int(sizes[0]), count=int(sizes[uneven[0]])))
                raise placed_error(fault, row_place(int(uneven[0]), shape[:1]), where)
            cards_first = np.argsort(rows < 0, axis=1, kind="stable")
            return np.take_along_axis(rows, cards_first[:, : sizes.max(initial=0)], axis=1)
    return text_ids(texts, shape, where, pad)


def _with_any_ranks_alone(
    game: Game | None,
    texts: Texts,
    shape: tuple[int, ...],
    where: str,
    pad: bool,
    seats: int,
    dead: NDArray[Any] | None,
) -> Ids:
    """Giving suits takes Python for each deal, so it waits until the text has failed to read as cards."""
    try:
        return text_ids(texts, shape, where, pad)
    except CardError:
        if not takes_ranks_alone(game):
            raise
    items = texts if isinstance(texts, list) else texts.reshape(-1).tolist()
    gone = np.empty((len(items) // seats, 0), np.int8)
    if dead is not None:
        with suppress(ValueError):  # Axes that differ are refused later.
            gone = np.broadcast_to(dead, (*shape[:-1], dead.shape[-1])).reshape(len(gone), dead.shape[-1])
    suited: list[Any] = []
    for deal, cards in enumerate(gone.tolist()):
        try:
            suited += suit_hands([*items[deal * seats : (deal + 1) * seats], cards], game)[:-1]
        except CardError as error:
            raise placed_error(error, row_place(deal * seats, shape), where) from None
    return text_ids(suited, shape, where, pad)
