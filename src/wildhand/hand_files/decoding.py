"""From a stream of bytes in an unknown encoding to lines of text, in constant memory."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain

from wildhand.errors import WildhandError

_BLOCK_BYTES = 1 << 16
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
_CHINESE_CARD = re.compile("[黑红紅方梅桃心块片花♠♥♦♣][1-9TJQKA]|[1-9TJQKA0][♠♥♦♣]|鬼", re.IGNORECASE)
# GB2312's punctuation and common characters, and not in the middle of Latin words.
_COMMON = rb"(?:[\xa1-\xa3\xb0-\xd7][\xa1-\xfe])"
_CHINESE_RUN = re.compile(rb"(?<![A-Za-z\x80-\xff])%s|%s(?![A-Za-z\x80-\xff])" % (_COMMON + b"+", _COMMON + b"+"))


class SheetError(WildhandError):
    """A file that cannot be read or written, or a bad row in it."""


def read_lines(stream: io.BufferedIOBase, encoding: str | None, advance: Callable[[int], object]) -> Iterator[str]:
    """The lines with their endings, which may be LF, CRLF or CR. `advance` is told of the bytes read."""
    return chain.from_iterable(_line_blocks(_text_blocks(_byte_blocks(stream, advance), encoding)))


def _byte_blocks(stream: io.BufferedIOBase, advance: Callable[[int], object]) -> Iterator[bytes]:
    while block := stream.read1(_BLOCK_BYTES):
        advance(len(block))
        yield block


def _text_blocks(blocks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    start = b""
    while len(start) < 4 and (block := next(blocks, b"")):
        start += block
    for signature, advice in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise SheetError(f"the file is {advice}")
    encoding = encoding or _evident_encoding(start)
    blocks = chain([start], blocks)
    if encoding is None:  # ASCII reads alike in the rest, so choose at the first line that is not
        for block in blocks:
            if not block.isascii():
                block += b"" if block.endswith(b"\n") else next(blocks, b"")
                encoding, blocks = _likely_encoding(block), chain([block], blocks)
                break
            yield block.decode("ascii")
    decoder = codecs.getincrementaldecoder(encoding or "ascii")()
    try:
        yield from (decoder.decode(block) for block in blocks)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(error.encoding if encoding != "cp1252" else encoding, "ignore")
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


def _likely_encoding(sample: bytes) -> str:
    def decoded(encoding: str) -> str:
        try:
            return codecs.getincrementaldecoder(encoding)().decode(sample)
        except UnicodeDecodeError:
            return ""

    as_utf8, as_chinese = decoded("utf-8"), decoded("gb18030")
    cards = len(_CHINESE_CARD.findall(as_chinese))
    if as_utf8:  # 梅 in GB18030 is also ÷ in UTF-8
        return "gb18030" if cards >= 5 and not _CHINESE_CARD.search(as_utf8) else "utf-8"
    # UTF-8 with a damaged byte: the error should name that line, not garble all the others.
    lenient = sample.decode("utf-8", "replace")
    if 5 * lenient.count("\ufffd") < sum(not character.isascii() for character in lenient) and not cards:
        return "utf-8"
    in_runs = sum(map(len, _CHINESE_RUN.findall(sample)))
    return "gb18030" if as_chinese and (cards or 3 * in_runs > sum(byte > 127 for byte in sample)) else "cp1252"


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
