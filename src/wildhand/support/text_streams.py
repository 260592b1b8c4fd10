"""Turns a stream of bytes into text, in constant memory."""

import io
from typing import Any

from wildhand.support.late_imports import LATE_IMPORTS

LONGEST_LINE = 2_000_000
GZIP_START = b"\x1f\x8b"
_SAMPLE_BYTES = 1 << 20
# With more to choose from, Chinese cards pass for Korean, and French names for Czech.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("ascii", "gb18030", "big5hkscs", "cp1251", "cp1252"),
)


def with_sample(stream: Any) -> io.BufferedReader:
    """Its `peek` gives the first megabyte, or as much of it as a pipe has ready."""
    return io.BufferedReader(stream, _SAMPLE_BYTES)


def decoded(stream: io.BufferedReader, encoding: str | None, newline: str | None) -> io.TextIOWrapper:
    """Without an `encoding`, the sample decides. Reading raises `UnicodeError` where the bytes do not decode."""
    if encoding is None:
        with LATE_IMPORTS:
            from chardet import detect

        guess = detect(stream.peek(), max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None)
        # What follows a sample of ASCII is read as UTF-8, which alone fails where it is the wrong choice.
        encoding = "utf-8" if guess["encoding"] in (None, "ascii") else guess["encoding"]
    return io.TextIOWrapper(stream, encoding, newline=newline)
