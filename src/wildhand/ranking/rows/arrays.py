"""Turns the arguments of the batch calls into NumPy arrays, without wrapping or rounding any value."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, filterfalse, islice
from typing import Any, NoReturn

import numpy as np
import numpy.ma  # now, under the import lock, not on first use
from numpy.typing import NDArray

from wildhand.cards.reader import count_cards, named_cards
from wildhand.cards.text import card_id
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.ranking.rows.row_names import place_of
from wildhand.ranking.rows.text_arrays import ReadText, as_numpy, board_ids, hand_ids, hole_ids, text_ids
from wildhand.rules.game import Game
from wildhand.rules.notation.ranks_alone import is_ranks_alone
from wildhand.support.options import as_integer, has_labels, is_missing, shown

Integers = NDArray[np.integer]
Shape = tuple[int, ...]

_MOST_IN_A_ROW = 54
_MOST_AXES = 16
_TYPES_AT_ONCE = 1 << 16


def is_id_array(cards: object) -> bool:
    """Whether the kernels can read it as it is."""
    return type(cards) is np.ndarray and cards.dtype.kind in "iu" and cards.dtype.isnative and cards.ndim > 0


def id_array(cards: Any, where: str, pad: bool = False, read_text: ReadText = text_ids) -> Integers:
    """Ids of shape (..., k). An integer array is not copied, and its values are checked later.

    With `pad`, short and missing rows of text end in -1, and a missing card is -1.
    """
    if is_id_array(cards):
        return np.asarray(cards)
    if isinstance(cards, str):
        return (
            np.array(named_cards(cards, where), np.int8) if count_cards(cards) else read_text([cards], (), where, pad)
        )
    if isinstance(cards, bytes | range) or not (_is_array(cards) or isinstance(cards, Sequence)):
        return np.array(named_cards(cards, where), np.int8)
    items = _as_array(cards, where, pad)
    if _holds_rows_of_text(items, pad):
        texts, shape = (items, items.shape) if isinstance(items, np.ndarray) else _flatten(items, where)
        return read_text(texts, shape, where, pad)
    ids = _integers(items, where, partial(_id_of, where, pad), _MOST_IN_A_ROW)
    if ids.ndim == 0:
        raise CardError(Message("not_an_array", where))
    return ids


def hand_array(cards: Any, game: Game | None) -> Integers:
    """Each row is a deal of its own."""
    return id_array(cards, "cards", False, partial(hand_ids, game))


def hole_array(holes: Any, game: Game | None, width: int = 0, dead: Integers | None = None) -> Integers:
    """Of shape (..., seats, k). Text is padded with -1, to `width` at least."""
    return id_array(holes, "holes", True, partial(hole_ids, game, width, dead))


def board_array(boards: Any, where: str, pad: bool) -> Integers:
    """In a frame of text, the columns are the streets of one board."""
    if is_missing(boards):
        return np.empty(0, np.int8)
    return id_array(boards, where, pad, partial(board_ids, has_labels(boards)))


def column_ids(column: Any, pad: object) -> NDArray[np.int8]:
    if _is_array(column):
        texts = np.ma.filled(column.astype(object), np.nan) if np.ma.is_masked(column) else as_numpy(column)
        if texts.ndim != 1:
            raise TypeError(f"column: expected one column of card text, not an array of shape {texts.shape}")
        return text_ids(texts, texts.shape, "column", bool(pad))
    if isinstance(column, str | bytes) or not isinstance(column, Sequence):
        raise TypeError(f"column: expected a list or a column of card text, not {shown(column)}")
    return text_ids(column if type(column) is list else list(column), (len(column),), "column", bool(pad))


def room_for_strengths(shape: Shape, out: object, cards: Integers, board: Integers | None) -> NDArray[np.int16]:
    """`out` itself, if the kernels can write to it while they read the input."""
    if out is None:
        return np.empty(shape, np.int16)
    if not isinstance(out, np.ndarray) or out.dtype != np.int16:
        raise TypeError(f"out must be an int16 array, not {getattr(out, 'dtype', type(out).__name__)}")
    if out.shape != shape:
        raise GameError(Message("wrong_out_shape", "out", shape=str(out.shape), expected=str(shape)))
    flags = out.flags
    if not flags.writeable:
        raise GameError(Message("read_only", "out"))
    overlaps = np.may_share_memory(out, cards) or (board is not None and np.may_share_memory(out, board))
    return out if flags.c_contiguous and flags.aligned and not overlaps else np.empty(shape, np.int16)


def row_at(ids: Integers, row: int, shape: Shape, row_axes: int = 1) -> Integers:
    """Of an array whose leading axes broadcast to `shape`."""
    return np.asarray(np.broadcast_to(ids, shape + ids.shape[-row_axes:])[place_of(row, shape)])


def types_of(strengths: object, types_by_strength: bytes) -> NDArray[np.uint8]:
    values = whole_numbers(strengths, "strengths", _refuse_strength)
    flat = values.reshape(-1)
    # Clipping lands on strength 0 or on the one past the strongest, and neither has a type.
    table = np.frombuffer(types_by_strength, np.uint8)
    types = np.empty(values.shape, np.uint8)
    for start in range(0, values.size, _TYPES_AT_ONCE):  # NumPy widens indexes to 64 bits
        part = slice(start, start + _TYPES_AT_ONCE)
        table.take(flat[part].astype(np.int64), out=types.reshape(-1)[part], mode="clip")
    if not types.all():
        place = np.argwhere(types == 0)[0].tolist()
        _refuse_strength(int(values[tuple(place)]), place)
    return types


def whole_numbers(source: object, where: str, refuse: Callable[[int, list[int]], NoReturn]) -> Integers:
    """Integers of any shape. `refuse` gets one that is too large for an array, and its place."""

    def convert(item: object, place: list[int]) -> int:
        number = as_integer(item)
        if number is None:
            raise TypeError(f"{where}{place or ''}: expected an integer, not {type(item).__name__} ({shown(item)})")
        return refuse(number, place) if number.bit_length() > 63 else number

    return _integers(_as_array(source, where), where, convert)


def _is_array(source: object) -> bool:
    return hasattr(source, "__array__") or isinstance(source, memoryview)


def _is_row(item: object) -> bool:
    return (
        isinstance(item, Collection)
        and not isinstance(item, str)
        and getattr(item, "ndim", 1) > 0
        and not has_labels(item)
    )


def _as_array(source: Any, where: str, pad: bool = False) -> Any:
    """A NumPy array, if that takes no conversion of Python's numbers. Anything else stays as it is."""
    if isinstance(source, list | tuple) and source and all(_is_plain_array(row) for row in source):
        with suppress(ValueError):  # rows of different shapes are refused later
            source = np.stack(source) if len({row.dtype for row in source}) == 1 else source
    if not _is_array(source):
        return source
    if hasattr(source, "mask") and np.ma.is_masked(source):
        raise TypeError(f"{where}: the array has masked entries")
    array = as_numpy(source)
    if array.dtype.kind == "f" and array.size and np.isnan(array).all():  # a column in which every row is missing
        return array.astype(object)
    if pad and array.dtype.kind == "f" and np.isnan(array).any():  # pandas makes floats of ids that have gaps
        ids = np.nan_to_num(array, nan=-1).clip(-2, 64)
        array = ids.astype(np.int8) if (ids % 1 == 0).all() else array
    if array.dtype.kind not in "iuOUT":
        raise TypeError(f"{where}: expected integers, not an array of {array.dtype}")
    if array.dtype.kind == "O" and array.size and _is_row(array.flat[0]):
        return array.tolist()
    return array


def _is_plain_array(row: object) -> bool:
    return type(row) is np.ndarray and row.dtype.kind in "iu"


def _holds_rows_of_text(items: Any, pad: bool) -> bool:
    """Strings of one card each are the items of a row. The first few that are not missing decide."""
    if not isinstance(items, np.ndarray):
        for _ in range(_MOST_AXES):
            if not _is_row(first := next(iter(items), None)):
                break
            items = first
    present = list(islice(filterfalse(is_missing, getattr(items, "flat", items)), _MOST_IN_A_ROW))
    if not present:
        return pad and bool(items.size if isinstance(items, np.ndarray) else len(items))
    if not isinstance(present[0], str):
        return False
    counts = [count_cards(str(item)) for item in present if isinstance(item, str)]
    return (
        max(counts) > 1
        or (pad and not max(counts))
        or any(len(str(item)) > 2 and is_ranks_alone(item) for item in present)
    )


def _integers(items: Any, where: str, convert: Callable[[object, list[int]], int], widest: int = 0) -> Integers:
    """Not by NumPy, which would read True as 1, make floats of huge integers, and build a row of any length."""
    if isinstance(items, np.ndarray):
        if items.dtype.kind in "iu":
            return items if items.dtype.isnative else items.astype(items.dtype.newbyteorder("="))
        if not items.size:
            return np.empty(items.shape, np.uint8)
        items = items.tolist()
    items, shape = _flatten(items, where, widest)
    if all(issubclass(kind, int) and kind is not bool for kind in set(map(type, items))):
        with suppress(OverflowError):  # `convert` names the value
            return np.array(items, np.int64).reshape(shape)
    numbers = [convert(item, list(place)) for item, place in zip(items, np.ndindex(*shape), strict=True)]
    return np.array(numbers, np.int64).reshape(shape)


def _flatten(source: object, where: str, widest: int = 0) -> tuple[list[Any], Shape]:
    shape: list[int] = []
    first: Any = source
    while _is_row(first):
        shape.append(len(first))
        first = next(iter(first), None)
        if len(shape) > _MOST_AXES:
            raise CardError(Message("nested_too_deep", where, most=_MOST_AXES))
    if shape and shape[-1] > widest > 0:
        raise CardError(Message("row_too_long", where, count=shape[-1], most=widest))
    items: list[Any] = [source]
    for length in shape:
        if not all((type(row) is list or _is_row(row)) and len(row) == length for row in items):
            raise CardError(Message("uneven_rows", where))
        items = list(chain.from_iterable(items))
    return items, tuple(shape)


def _id_of(where: str, pad: bool, item: object, place: list[int]) -> int:
    """-1 passes, for the call to take or refuse."""
    is_gap = pad and (is_missing(item) or (isinstance(item, str) and not item.strip()))
    return -1 if is_gap or as_integer(item) == -1 else card_id(item, f"{where}{place}")


def _refuse_strength(number: int, place: list[int]) -> NoReturn:
    raise GameError(Message("unknown_strength", f"strengths{place or ''}", given=shown(number)))
