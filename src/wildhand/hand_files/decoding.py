"""From a stream of bytes in an unknown encoding to lines of text, in constant memory."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain

from wildhand.errors import WildhandError
from wildhand.hand_files.encodings import EURO, guess_encoding, new_decoder

_BLOCK_BYTES = 1 << 16
_LINE_SAMPLED = 1 << 17  # bytes, at most, to wait for the end of the line from which the encoding is guessed
LONGEST_LINE = 2_000_000

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook or a zip archive; save it as CSV",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook; save it as CSV",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
}


class SheetError(WildhandError):
    """A file that cannot be read or written, or a bad row in it."""


Warn = Callable[[str], object]


def read_lines(
    stream: io.BufferedIOBase, encoding: str | None, advance: Callable[[int], object], warn: Warn
) -> Iterator[str]:
    """The lines with their endings, which may be LF, CRLF or CR. `advance` is told of the bytes read."""
    return chain.from_iterable(_line_blocks(_text_blocks(_byte_blocks(stream, advance), encoding, warn)))


def _byte_blocks(stream: io.BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    try:
        while block := stream.read1(_BLOCK_BYTES):
            advance(len(block))
            yield block
    except OSError as error:
        raise SheetError(f"cannot read the input: {error.strerror or error}") from None


def _text_blocks(blocks: Iterator[bytes], encoding: str | None, warn: Warn) -> Iterator[str]:
    start = b""
    while len(start) < 4 and (block := next(blocks, b"")):
        start += block
    for signature, advice in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise SheetError(f"the file is {advice}")
    encoding = encoding or _evident_encoding(start)
    blocks = chain([start], blocks)
    if encoding is None:  # ASCII and the euro read alike in the rest, so choose at the first line with more
        for block in blocks:
            if not block.replace(EURO, b"").isascii():
                while (
                    block[: block.rfind(b"\n") + 1].isascii()
                    and len(block) < _LINE_SAMPLED
                    and (more := next(blocks, b""))
                ):
                    block += more
                (encoding, sure), blocks = guess_encoding(block), chain([block], blocks)
                if not sure:
                    warn(f"the file is read as {encoding}, which is a guess; if names come out wrong, pass --encoding")
                break
            yield block.decode("cp1252")
    decoder = new_decoder(encoding or "ascii")
    try:
        yield from (decoder.decode(block) for block in blocks)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(
            encoding or "ascii" if error.encoding == "charmap" else error.encoding, "ignore"
        )
        raise UnicodeError(
            f"it is not {encoding} text like the rest; name the file's encoding with --encoding"
        ) from None


def _evident_encoding(start: bytes) -> str | None:
    """From a byte-order mark, or from the zero bytes of UTF-16 or UTF-32 without one."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if start.count(0) > len(start) * 5 // 8:
        return "utf-32-le" if start[0] else "utf-32-be"
    if start.count(0) > len(start) // 8:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None


def _line_blocks(blocks: Iterator[str]) -> Iterator[list[str]]:
    rest, count = "", 0
    try:
        for block in blocks:
            lines = io.StringIO((rest + block).replace("\ufeff", ""), newline="").readlines()
            rest = lines.pop() if lines and not lines[-1].endswith("\n") else ""  # a last CR may be half of CRLF
            count += len(lines)
            yield lines
            if len(rest) > LONGEST_LINE:
                raise SheetError(f"line {count + 1}: longer than {LONGEST_LINE:,} characters")
    except UnicodeError as error:
        raise SheetError(f"line {count + 1}: {error}") from None
    yield [rest] if rest else []
