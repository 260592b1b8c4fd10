"""From lines of text to a header and rows: CSV or TSV, with a title above it maybe, or a hand on each line."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from wildhand.cards.reader import count_cards
from wildhand.sheets.decoding import SheetError

_DELIMITERS = ",\t;|"
_MOST_LINES_ABOVE_THE_HEADER = 100
_BLANK = ' \t\r\n,;|"\u00a0\u3000'
_KNOWN_COLUMN = re.compile("cards|hole|board|dead|player[1-9][0-9]?")

# The number of its first line, and its cells. It has at least as many as the header; any more are a fault.
Row = tuple[int, list[str]]


class Sheet(NamedTuple):
    header: list[str]  # known columns in lower case, without spaces
    rows: Iterator[Row]
    plain: bool

    def column(self, name: str) -> int | None:
        if self.header.count(name) > 1:
            raise SheetError(f"the header has {self.header.count(name)} columns named {name}")
        return self.header.index(name) if name in self.header else None


def read_sheet(lines: Iterator[str], is_header: Callable[[list[str]], bool]) -> Sheet:
    """If cards come before any header, or there is none, each line is one cell of a `cards` column."""
    above: list[str] = []
    filled = 0
    for line in lines:
        above.append(line)
        for delimiter in _DELIMITERS:
            header = _header_in(line, delimiter)
            if is_header(header):
                return Sheet(header, _rows(lines, delimiter, len(header), len(above)), plain=False)
        filled += bool(line.strip(_BLANK))
        if filled > _MOST_LINES_ABOVE_THE_HEADER or len(above) > 100_000 or count_cards(line) >= 2:
            break
    return Sheet(["cards"], _plain_rows(chain(above, lines), 0), plain=True)


def _header_in(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []
    while cells and not cells[-1].strip():
        cells.pop()
    plain_names = (re.sub(r"[\s_-]", "", cell).lower() for cell in cells)
    return [
        name if _KNOWN_COLUMN.fullmatch(name) else cell.strip() for name, cell in zip(plain_names, cells, strict=True)
    ]


def _plain_rows(lines: Iterable[str], above: int) -> Iterator[Row]:
    for number, line in enumerate(lines, above + 1):
        if text := line.strip(_BLANK):
            yield number, [text]


def _rows(lines: Iterator[str], delimiter: str, width: int, above: int) -> Iterator[Row]:
    if width == 1:  # then a comma can only separate cards
        yield from _plain_rows(lines, above)
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=True)
    number = above + 1
    try:
        for cells in reader:
            if len(cells) != width:
                while len(cells) > width and not cells[-1].strip():
                    cells.pop()
                cells += [""] * (width - len(cells))
            if cells[0].strip() or "".join(cells).strip():
                yield number, cells
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise SheetError(f"line {number}: a quote is misplaced or never closed ({error})") from None
