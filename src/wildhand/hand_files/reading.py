"""From lines of text to a header and rows: CSV or TSV, with a title above it maybe, or a hand on each line."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, tee
from typing import NamedTuple

from wildhand.cards.reader import count_cards
from wildhand.hand_files.decoding import LONGEST_LINE, SheetError

_DELIMITERS = ",\t;|"
_MOST_TITLE_LINES = 100
_MOST_LINES_SEARCHED = 100_000  # empty ones included
_MOST_HEADER_LINES = 20  # a name may have a line break in it
_LINES_KEPT = 100
_BLANK = ' \t\r\n,;|"\u00a0\u3000'
_KNOWN_COLUMN = re.compile("(cards|hole|board|dead|player[1-9][0-9]?)(?:cards)?")

# The number of its first line; its cells, as many as the header has; and its fault, if it had more.
Row = tuple[int, list[str], SheetError | None]


class Sheet(NamedTuple):
    header: list[str]  # known columns in lower case, without spaces
    rows: Iterator[Row]
    plain: bool

    def column(self, name: str) -> int | None:
        if self.header.count(name) > 1:
            raise SheetError(f"the header has {self.header.count(name)} columns named {name}")
        return self.header.index(name) if name in self.header else None


def read_sheet(lines: Iterator[str], is_header: Callable[[list[str]], bool], plain_allowed: bool) -> Sheet:
    """Without a header each line is one cell of a `cards` column, and if `plain_allowed`, a hand ends the search."""
    lines, searched = tee(lines)
    found: tuple[list[str], str, int] | None = None  # the header, its delimiter, and its last line
    filled = 0
    for number in range(_MOST_LINES_SEARCHED):
        ahead, searched = tee(searched)
        line = next(searched, None)
        if line is None or filled > _MOST_TITLE_LINES:
            break
        if not line.strip(_BLANK) or (found and number < found[2]):
            continue
        filled += 1
        readings = zip(_DELIMITERS, tee(islice(ahead, _MOST_HEADER_LINES), len(_DELIMITERS)), strict=True)
        headers = [(*_header_in(text, delimiter), delimiter) for delimiter, text in readings]
        header, length, delimiter = next((each for each in headers if is_header(each[0])), ([], 0, ""))
        # A title such as "Cards" looks like a header, so one right below it wins.
        if header and not (found and any(count_cards(cell) >= 2 for cell in header)):
            found = header, delimiter, number + length
        elif found or (plain_allowed and count_cards(line) >= 2):
            break
    if found is None:
        return Sheet(["cards"], _plain_rows(lines, 0), plain=True)
    header, delimiter, above = found
    below = islice(lines, above, None)
    # Under one column, a comma can only separate cards.
    rows = _plain_rows(below, above) if len(header) == 1 else _rows(below, delimiter, len(header), above)
    return Sheet(header, rows, plain=False)


def _header_in(lines: Iterator[str], delimiter: str) -> tuple[list[str], int]:
    """The names in the first row, and its number of lines."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader, [])
    except csv.Error:
        return [], 0
    while cells and not cells[-1].strip():
        cells.pop()
    known = (_KNOWN_COLUMN.fullmatch(re.sub(r"[\s_-]", "", cell).lower()) for cell in cells)
    return [name[1] if name else cell.strip() for name, cell in zip(known, cells, strict=True)], reader.line_num


def _plain_rows(lines: Iterable[str], above: int) -> Iterator[Row]:
    for number, line in enumerate(lines, above + 1):
        if text := line.strip(_BLANK):
            yield number, [text], None


def _rows(lines: Iterator[str], delimiter: str, width: int, above: int) -> Iterator[Row]:
    csv.field_size_limit(LONGEST_LINE)
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    lines, copies = tee(lines)  # `copies` trails behind, for a second look at a line
    reader = read(lines, strict=True)
    done = dropped = 0
    while True:
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A stray quote is read as a spreadsheet reads it, unless it would swallow other lines.
            line, dropped = next(islice(copies, done - dropped, None)), done + 1
            cells = next(read([line.rstrip("\r\n") + "\n"]))  # only an open quote keeps the line's end
            if reader.line_num > dropped or cells[-1].endswith("\n"):
                raise SheetError(f"line {above + dropped}: a quote is misplaced or never closed") from None
        fault = None
        if len(cells) != width:
            while len(cells) > width and not cells[-1].strip():
                cells.pop()
            if len(cells) > width:
                fault = SheetError(
                    f"{len(cells)} cells under {width} named columns; quote a cell that holds the separator"
                )
                cells[width - 1 :] = [",".join(cells[width - 1 :])]  # so that nothing is lost
            cells += [""] * (width - len(cells))
        if cells[0].strip() or "".join(cells).strip():
            yield above + done + 1, cells, fault
        done = reader.line_num
        if done - dropped > _LINES_KEPT:
            deque(islice(copies, done - dropped), 0)
            dropped = done
