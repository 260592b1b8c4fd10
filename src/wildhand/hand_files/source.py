"""`Source`: a file's lines, with what text alone cannot say."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from wildhand.messages.message import Message


class BadCell(str):
    """What a workbook shows in a cell that has no value. To read the cell is a `fault`, and to copy it is none."""

    fault: Message

    def __new__(cls, text: str, fault: Message) -> Self:
        cell = super().__new__(cls, text)
        cell.fault = fault
        return cell


class Source(NamedTuple):
    lines: Iterator[str]  # with their endings, which may be LF, CRLF or CR
    guessed_encoding: str | None = None  # unless it is UTF-8, which other text does not pass for
    bad_cells: Mapping[int, Mapping[int, BadCell]] = {}  # by line and column
