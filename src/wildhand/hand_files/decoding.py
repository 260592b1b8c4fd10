"""From a stream of bytes, plain or packed, to its lines of text."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.workbooks import WORKBOOK_STARTS, workbook_lines
from wildhand.histories.formats import Format, format_of
from wildhand.support.text_streams import GZIP_START, LONGEST_LINE, Warn, text_pieces

_BLOCK_BYTES = 1 << 16


class _Counted(io.RawIOBase):
    def __init__(self, stream: io.BufferedIOBase, advance: Callable[[int], object]) -> None:
        self.stream, self.advance = stream, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self.stream.readinto1(buffer)
        except OSError as error:
            raise SheetError(f"cannot read the input: {error.strerror or error}") from None
        self.advance(count)
        return count


def read_lines(
    stream: io.BufferedIOBase, encoding: str | None, advance: Callable[[int], object], warn: Warn
) -> Iterator[str]:
    """The lines with their endings, which may be LF, CRLF or CR. `advance` is told of the bytes read."""
    counted = io.BufferedReader(_Counted(stream, advance), _BLOCK_BYTES)
    if counted.peek().startswith(WORKBOOK_STARTS):
        return workbook_lines(counted, warn)
    if counted.peek().startswith(GZIP_START):
        return _unpacked_lines(gzip.GzipFile(fileobj=counted), encoding, warn)
    _refuse_a_history(counted.peek())
    return _text_lines(counted, encoding, warn)


def refuse_to_replace_packed(path: str) -> None:
    """The results are plain text, and a workbook has more than its first sheet."""
    with open(path, "rb") as file:
        if file.peek().startswith((*WORKBOOK_STARTS, GZIP_START)):
            raise SheetError(f"{path} is no plain text, so the results cannot replace it; give -o another name")


def _unpacked_lines(stream: gzip.GzipFile, encoding: str | None, warn: Warn) -> Iterator[str]:
    try:
        _refuse_a_history(stream.peek(_BLOCK_BYTES))
        yield from _text_lines(stream, encoding, warn)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SheetError(f"the gzip file is damaged: {error}") from None


def _refuse_a_history(start: bytes) -> None:
    """The signs of each format are ASCII, so they show in any encoding."""
    form = format_of(start[:4096].replace(b"\0", b"").decode("ascii", "ignore"))
    if isinstance(form, Format):
        raise SheetError("the file is a hand history; read it with wildhand luck")
    if form:
        raise SheetError(f"the file is {form}; wildhand luck reads hands that are exported as Open Hand History")


def _text_lines(stream: io.BufferedIOBase, encoding: str | None, warn: Warn) -> Iterator[str]:
    count = 0
    for piece in text_pieces(stream, encoding, "", warn):
        try:
            for line in iter(partial(piece.readline, LONGEST_LINE + 1), ""):
                count += 1
                if len(line) > LONGEST_LINE:
                    raise SheetError(f"line {count}: longer than {LONGEST_LINE:,} characters")
                yield line.replace("\ufeff", "")
        except UnicodeError:
            raise SheetError(
                f"from line {count + 1} on, it is not all {piece.encoding} text; name its encoding with --encoding"
            ) from None
