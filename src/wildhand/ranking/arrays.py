"""Turns the arguments of the batch calls into NumPy arrays, without wrapping or rounding any value."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import chain
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.reader import named_cards
from wildhand.cards.text import card_id
from wildhand.errors import CardError, GameError
from wildhand.options import as_integer, shown

Integers = NDArray[np.integer]

_MOST_IN_A_ROW = 54
_MOST_AXES = 16


def id_array(cards: object, where: str) -> Integers:
    """Ids of shape (..., k). An integer array is not copied, and its values are checked later."""
    if isinstance(cards, str | bytes | range) or not (_is_array(cards) or isinstance(cards, Sequence)):
        return np.array(named_cards(cards, where), np.uint8)
    ids = _integers(cards, where, lambda item, place: card_id(item, f"{where}{place}"), _MOST_IN_A_ROW)
    if ids.ndim == 0:
        raise CardError(f"{where}: expected ids of shape (..., k), not a single value")
    return ids


def strength_array(strengths: object) -> Integers:
    return _integers(strengths, "strengths", _strength_of, inf)


def check_out(out: object, shape: tuple[int, ...]) -> None:
    if not isinstance(out, np.ndarray) or out.dtype != np.int16:
        raise TypeError(f"out must be an int16 array, not {getattr(out, 'dtype', type(out).__name__)}")
    if out.shape != shape:
        raise GameError(f"out has shape {out.shape}, and the result has {shape}")
    if not out.flags.writeable:
        raise GameError("out is read-only")


def broadcast_rows(cards: Integers, board: Integers) -> tuple[Integers, Integers]:
    try:
        shape = np.broadcast_shapes(cards.shape[:-1], board.shape[:-1])
    except ValueError:
        raise CardError(
            f"cards of shape {cards.shape} and a board of shape {board.shape} differ in their leading axes"
        ) from None
    return np.broadcast_to(cards, shape + cards.shape[-1:]), np.broadcast_to(board, shape + board.shape[-1:])


def _is_array(source: object) -> bool:
    return hasattr(source, "__array__") or isinstance(source, memoryview)


def _is_row(item: object) -> bool:
    return isinstance(item, Collection) and not isinstance(item, str) and getattr(item, "ndim", 1) > 0


def _integers(source: object, where: str, convert: Callable[[object, list[int]], int], widest: float) -> Integers:
    if isinstance(source, list | tuple) and source and all(_is_plain_array(row) for row in source):
        with suppress(ValueError):  # rows of different shapes are refused below
            source = np.stack(source) if len({row.dtype for row in source}) == 1 else source
    if not _is_array(source):
        return _from_nested(source, where, convert, widest)
    if hasattr(source, "mask") and np.ma.is_masked(source):
        raise TypeError(f"{where}: the array has masked entries")
    array = np.asarray(source)
    if array.dtype.kind in "iu":
        return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))
    if array.dtype.kind not in "OUT":
        raise TypeError(f"{where}: expected integers, not an array of {array.dtype}")
    return _from_nested(array.tolist(), where, convert, widest) if array.size else np.empty(array.shape, np.uint8)


def _is_plain_array(row: object) -> bool:
    return type(row) is np.ndarray and row.dtype.kind in "iu"


def _from_nested(source: object, where: str, convert: Callable[[object, list[int]], int], widest: float) -> Integers:
    """Not by NumPy, which would read True as 1, make floats of huge integers, and build a row of any length."""
    shape: list[int] = []
    first: Any = source
    while _is_row(first):
        shape.append(len(first))
        first = next(iter(first), None)
        if len(shape) > _MOST_AXES:
            raise CardError(f"{where}: nested more than {_MOST_AXES} deep")
    if shape and shape[-1] > widest:
        raise CardError(f"{where}: a row has {shape[-1]:,} cards, and a deck at most {widest}")
    items: list[Any] = [source]
    for length in shape:
        if not all((type(row) is list or _is_row(row)) and len(row) == length for row in items):
            raise CardError(f"{where}: the rows differ in length")
        items = list(chain.from_iterable(items))
    if all(issubclass(kind, int) and kind is not bool for kind in set(map(type, items))):
        with suppress(OverflowError):  # `convert` names the value
            return np.array(items, np.int64).reshape(shape)
    numbers = [convert(item, list(place)) for item, place in zip(items, np.ndindex(*shape), strict=True)]
    return np.array(numbers, np.int64).reshape(shape)


def _strength_of(item: object, place: list[int]) -> int:
    number = as_integer(item)
    if number is None:
        raise TypeError(f"strengths{place}: expected an integer, not {type(item).__name__} ({shown(item)})")
    if number.bit_length() > 32:
        raise GameError(f"strengths{place}: no hand of this game has strength {shown(number)}")
    return number
