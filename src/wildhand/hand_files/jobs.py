"""What the jobs share. A job computes something for each row of a file, and adds columns for it."""

import re
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from wildhand.errors import CardError, message_of
from wildhand.hand_files import columns
from wildhand.hand_files.columns import Choices
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.reading import Row, Sheet
from wildhand.messages.message import Message
from wildhand.support.options import shown
from wildhand.support.text_streams import Warn


class Job(NamedTuple):
    """`results` has batches of rows, and for each row its added cells, its JSON fields, or the error that it is."""

    sheet: Sheet
    columns: list[str]
    results: Generator[tuple[list[Row], list[Any]]]


BOARD_ADVICE = "if they are part of the board, pick its columns with --board-column"
_MOST_ROWS_AT_ONCE = 256
_SLOW_SECONDS = 0.05

# Of the lines, the choices, where to warn, and whether the output is JSON.
Start = Callable[[Iterator[str], Choices, Warn, bool], Job]


def batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """They grow while rows come quickly, so that a slow pipe is still answered line by line."""
    size = 1
    while True:
        batch: list[Row] = []
        start = time.monotonic()
        try:
            batch += islice(rows, size)
        except SheetError:
            yield batch  # The rows before the fault are still answered.
            raise
        if not batch:
            return
        size = min(2 * size, _MOST_ROWS_AT_ONCE) if time.monotonic() - start < _SLOW_SECONDS else 1
        yield batch


def with_hint(error: Exception, hint: str) -> CardError:
    """A row's fault, followed by a guess at what the file's author meant."""
    return CardError(Message("with_hint", fault=message_of(error), hint=hint))


def without_earlier_results(sheet: Sheet, added: list[str]) -> Sheet:
    """The columns that an earlier run added give way to the new ones."""
    header, dropped = sheet.header, set[int]()
    for start, name in enumerate(header):
        stop = start + len(added)
        if name == added[0] and header[start:stop] == added:
            dropped.update(range(start, stop + (header[stop : stop + 1] == ["error"])))
    if not dropped:
        return sheet
    kept = [place for place in range(len(header)) if place not in dropped]

    def shortened(row: Row) -> Row:
        line, cells, fault = row
        own = [cells[place] for place in kept]
        if fault and kept[-1] < len(cells) - 1:  # The last cell holds the surplus ones.
            own[-1] = ",".join(cells[kept[-1] :])
        return line, own, fault

    return Sheet([header[place] for place in kept], map(shortened, sheet.rows), plain=False)


def refuse_near_misses(header: Sequence[str], seats: int, read: list[int], has: Mapping[str, object]) -> None:
    """A column of cards that is only copied would give the odds of another spot."""
    missed = [(place, meant) for place, meant in columns.near_misses(header, read) if not has[meant]]
    for place, name in enumerate(header if seats else ()):
        seat = re.match(r"player[\s_#-]*([0-9]{1,2})(?![0-9])", name.lower())
        missed += [(place, f"player{int(seat[1])}")] if seat and int(seat[1]) > seats else []
    for place, meant in missed:
        advice = f"pick it with --{meant}-column" if meant in ("board", "dead") else f"add a column {meant}"
        raise SheetError(f"the column {shown(header[place])} would not be read; name it {meant}, or {advice}")
