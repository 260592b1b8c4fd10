"""From a stream of bytes, plain or packed, to its lines of text."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.source import Source
from wildhand.hand_files.workbooks.opening import WORKBOOK_STARTS, workbook_source
from wildhand.histories.formats import Format, format_of
from wildhand.messages.message import Message
from wildhand.support.text_streams import GZIP_START, LONGEST_LINE, decoded, with_sample

_GZIP_FAULTS = (gzip.BadGzipFile, EOFError, zlib.error)


class _Counted(io.RawIOBase):
    def __init__(self, stream: io.BufferedIOBase, advance: Callable[[int], object]) -> None:
        self.stream, self.advance = stream, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self.stream.readinto1(buffer)
        except OSError as error:
            raise SheetError(Message("unreadable_input", reason=error.strerror or str(error))) from None
        self.advance(count)
        return count


def read_source(stream: io.BufferedIOBase, encoding: str | None, advance: Callable[[int], object]) -> Source:
    """`advance` is told of the bytes read."""
    sampled = with_sample(_Counted(stream, advance))
    if sampled.peek().startswith(WORKBOOK_STARTS):
        return workbook_source(sampled)
    if sampled.peek().startswith(GZIP_START):
        sampled = with_sample(gzip.GzipFile(fileobj=sampled))
    try:
        _refuse_a_history(sampled.peek())
    except _GZIP_FAULTS as error:
        raise _damaged(error) from None
    text = decoded(sampled, encoding, "")
    is_doubtful = encoding is None and not text.encoding.lower().startswith("utf-8")
    return Source(_lines_of(text), text.encoding if is_doubtful else None)


def refuse_to_replace_packed(path: str) -> None:
    """The results are plain text, and a workbook has more than its first sheet."""
    with open(path, "rb") as file:
        if file.peek().startswith((*WORKBOOK_STARTS, GZIP_START)):
            raise SheetError(Message("output_replaces_packed", path=path))


def _damaged(error: Exception) -> SheetError:
    return SheetError(Message("damaged_gzip", reason=str(error)))


def _refuse_a_history(start: bytes) -> None:
    """The signs of each format are ASCII, so they show in any encoding."""
    form = format_of(start[:4096].replace(b"\0", b"").decode("ascii", "ignore"))
    if isinstance(form, Format):
        raise SheetError(Message("file_is_a_history"))
    if form:
        raise SheetError(Message("file_is_another_history", form=form))


def _lines_of(text: io.TextIOWrapper) -> Iterator[str]:
    count = 0
    try:
        for line in iter(partial(text.readline, LONGEST_LINE + 1), ""):
            count += 1
            if len(line) > LONGEST_LINE:
                raise SheetError(Message("line_too_long", most=LONGEST_LINE).within(Message("in_line", line=count)))
            yield line.replace("\ufeff", "")
    except UnicodeError:
        raise SheetError(Message("lines_are_no_text", first=count + 1, encoding=text.encoding)) from None
    except _GZIP_FAULTS as error:
        raise _damaged(error) from None
