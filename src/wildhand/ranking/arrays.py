"""Turns the arguments of the batch calls into NumPy arrays, without wrapping or rounding any value."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.reader import named_cards
from wildhand.cards.text import card_id
from wildhand.errors import CardError, GameError
from wildhand.options import as_integer, shown

Integers = NDArray[np.integer]


def id_array(cards: object, where: str) -> Integers:
    """Ids of shape (..., k). An integer array is not copied, and its values are checked later."""
    if isinstance(cards, str | bytes | range) or not (_is_array(cards) or isinstance(cards, Sequence)):
        return np.array(named_cards(cards, where), np.uint8)
    ids = _integers(cards, where, lambda item, place: _id_of(item, f"{where}{place}"))
    if ids.ndim == 0:
        raise CardError(f"{where}: expected ids of shape (..., k), not a single value")
    return ids


def strength_array(strengths: object) -> Integers:
    return _integers(strengths, "strengths", _strength_of)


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


def _integers(source: object, where: str, convert: Callable[[object, list[int]], int]) -> Integers:
    if np.ma.is_masked(source) if hasattr(source, "mask") else False:
        raise TypeError(f"{where}: the array has masked entries")
    # Lists go through objects: NumPy would read True as 1, and make floats of huge integers.
    try:
        array = np.asarray(source) if _is_array(source) else np.array(source, dtype=object)
    except ValueError:
        raise CardError(f"{where}: the rows differ in length") from None
    if array.dtype.kind in "iu":
        return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))
    if array.dtype.kind not in "OUT":
        raise TypeError(f"{where}: expected integers, not an array of {array.dtype}")
    items = array.ravel().tolist()
    if all(issubclass(kind, int) and kind is not bool for kind in set(map(type, items))):
        try:
            return array.astype(np.int64)
        except OverflowError:
            pass  # `convert` names the value
    numbers = [convert(item, list(place)) for item, place in zip(items, np.ndindex(array.shape), strict=True)]
    return np.array(numbers, np.int64).reshape(array.shape)


def _id_of(item: object, where: str) -> int:
    if isinstance(item, Iterable) and not isinstance(item, str):
        raise CardError(f"{where}: the rows differ in length")
    return card_id(item, where)


def _strength_of(item: object, place: list[int]) -> int:
    number = as_integer(item)
    if number is None:
        raise TypeError(f"strengths{place}: expected an integer, not {type(item).__name__} ({shown(item)})")
    if number.bit_length() > 32:
        raise GameError(f"strengths{place}: no hand of this game has strength {shown(number)}")
    return number
