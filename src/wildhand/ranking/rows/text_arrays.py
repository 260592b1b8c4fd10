"""Turns many strings of cards into an array of ids."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.reader import read_text_rows
from wildhand.errors import CardError, placed_error
from wildhand.messages.message import Message
from wildhand.ranking.rows.row_names import row_place
from wildhand.support.options import shown


def is_missing(item: object) -> bool:
    """None, NaN or pandas' NA."""
    if isinstance(item, float | np.floating):
        return bool(item != item)
    return item is None or item is getattr(sys.modules.get("pandas"), "NA", None)


def as_numpy(source: Any) -> NDArray[Any]:
    if getattr(source, "null_count", 0) and hasattr(source, "to_pylist"):  # Arrow may fill the nulls of a dictionary
        return np.array(source.to_pylist(), object)
    return np.asarray(source)


def text_ids(texts: list[Any] | NDArray[Any], shape: tuple[int, ...], where: str, pad: bool) -> NDArray[np.int8]:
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
