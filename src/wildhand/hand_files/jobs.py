"""What the jobs share. A job computes something for each row of a file, and adds columns for it."""

import time
from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import Any, NamedTuple

from wildhand.errors import CardError, message_of
from wildhand.hand_files.columns import Choices
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.reading import Row, Sheet
from wildhand.hand_files.source import Source
from wildhand.messages.message import Message


class Job(NamedTuple):
    """`results` has batches of rows, and for each row its added cells, its JSON fields, or the error that it is."""

    sheet: Sheet
    columns: list[str]
    results: Generator[tuple[list[Row], list[Any]]]


_MOST_ROWS_AT_ONCE = 256
_SLOW_SECONDS = 0.05

Start = Callable[[Source, Choices, bool], Job]  # The last says whether the output is JSON.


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


def with_hint(error: Exception, hint: Message | None) -> CardError:
    """A row's fault, followed by a guess at what the file's author meant."""
    return CardError(Message("with_hint", fault=message_of(error), hint=hint or ""))


def in_encoding(fault: Message, source: Source) -> Message:
    """Text that cannot be read may only have been decoded wrongly."""
    if source.guessed_encoding is None:
        return fault
    return Message("in_guessed_encoding", fault=fault, encoding=source.guessed_encoding)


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

    return sheet._replace(header=[header[place] for place in kept], rows=map(shortened, sheet.rows), plain=False)
