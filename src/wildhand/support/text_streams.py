"""Turns a stream of bytes into text, in constant memory."""

import io
import re
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from wildhand.support.late_imports import LATE_IMPORTS

LONGEST_LINE = 2_000_000
GZIP_START = b"\x1f\x8b"
_BLOCK_BYTES = 1 << 16
_ASCII_LINES = re.compile(rb"[\x01-\x7f]*\n")
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_LEGACY = ["gb18030", "cp950", "cp1251", "cp1252"]  # With more to choose from, Chinese cards pass for Korean.

Warn = Callable[[str], object]


class _Rejoined(io.RawIOBase):
    """Bytes that were taken from a stream, and then the rest of it."""

    def __init__(self, taken: bytes, rest: io.BufferedIOBase) -> None:
        self.taken, self.rest = io.BytesIO(taken), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self.taken.readinto(buffer) or self.rest.readinto1(buffer)


def text_pieces(stream: io.BufferedIOBase, encoding: str | None, newline: str | None, warn: Warn) -> Iterator[TextIO]:
    """Its text, in pieces of whole lines. Without an `encoding`, the first lines that are not plain ASCII decide.

    Reading a piece raises `UnicodeError` where the bytes do not decode.
    """
    block = b""
    while encoding is None and (block := stream.read1(_BLOCK_BYTES)):
        if not block.endswith(b"\n"):
            block += stream.readline(LONGEST_LINE)
        if b"\0" in block:  # Each character may have two or four bytes.
            block += stream.read(-len(block) % 4)
        elif plain := _ASCII_LINES.match(block):
            yield io.StringIO(plain[0].decode(), newline)
            block = block[plain.end() :]
        if block:
            encoding = _guess_encoding(block, warn)
    if encoding:
        yield io.TextIOWrapper(io.BufferedReader(_Rejoined(block, stream)), encoding, newline=newline)


def _guess_encoding(block: bytes, warn: Warn) -> str:
    """Cards are no language, so no reading is ruled out as a mess, and the library's score only breaks ties.

    Valid UTF-8 comes first. Of the wide encodings, the right one has no zero and the most ASCII.
    """
    with LATE_IMPORTS:
        from charset_normalizer import from_bytes

    is_wide = block.count(b"\0") >= max(1, block.count(b"\n"))  # There, each line's end has a zero.
    if len(block) >= _BLOCK_BYTES:  # It may end within a character, but a line does not.
        end = max(block.rfind(b"\n"), block.rfind(b"\r")) + 1 or len(block)
        block = block[: end + (-end % (4 if b"\0\0\0" in block else 2) if is_wide else 0)]
    choices = _WIDE if is_wide else ["utf_8", *_LEGACY]
    readings = from_bytes(block, cp_isolation=choices, steps=1, threshold=10, preemptive_behaviour=False)
    if is_wide:
        best = max(
            readings, key=lambda each: ("\0" not in str(each), len(str(each).encode("ascii", "ignore"))), default=None
        )
    else:
        best = max(readings, key=lambda each: each.encoding == "utf_8", default=None)
    if best and best.encoding in _LEGACY:
        warn(f"the text is read as {best.encoding}, which is a guess; if it comes out wrong, pass --encoding")
    return best.encoding if best else "utf_8"
