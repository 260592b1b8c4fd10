"""From a stream of bytes to its lines of text, in constant memory."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from wildhand.errors import WildhandError
from wildhand.histories.formats import Format, format_of
from wildhand.support.text_streams import LONGEST_LINE, Warn, text_pieces

_BLOCK_BYTES = 1 << 16
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook or a zip archive; save it as CSV",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook; save it as CSV",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
}


class SheetError(WildhandError):
    """A file that cannot be read or written, or a bad row in it."""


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
    start = counted.peek()
    for signature, advice in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise SheetError(f"the file is {advice}")
    _refuse_a_history(start)
    return _text_lines(counted, encoding, warn)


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
