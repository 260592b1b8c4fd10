"""From lines of text to a header and rows: CSV or TSV, with a title above it maybe, or a hand on each line."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, tee
from typing import NamedTuple

from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.source import BadCell, Source
from wildhand.messages.message import Message
from wildhand.support.text_streams import LONGEST_LINE

MOST_COLUMNS = 16_384  # as in a spreadsheet
_DELIMITERS = ",\t;|"
_MOST_TITLE_LINES = 100
_MOST_LINES_SEARCHED = 100_000  # empty ones included
_MOST_HEADER_LINES = 20  # a name may have a line break in it
_BLANK = ' \t\r\n,;|"\u00a0\u3000'
_FENCES = ("```", "~~~")
_MARKDOWN_RULE = re.compile(r"[\s|:]*+-[-\s|:]*+")
_UNIT = re.compile(r"(?<=.)[(\[（][^\d()\[\]（）]{1,12}[)\]）]\s*+$")  # as in Rake ($)
_OWN_COLUMN = re.compile("(cards|hole|board|dead|player[1-9][0-9]?)(?:cards)?")

# The number of its first line; its cells, as many as the header has; and its fault, if it had more.
Row = tuple[int, list[str], SheetError | None]


class Sheet(NamedTuple):
    header: list[str]  # with the manual's own names in lower case, without spaces
    rows: Iterator[Row]
    plain: bool
    has_bad_cells: bool = False


class _Header(NamedTuple):
    names: list[str]
    delimiter: str
    end: int  # the number of its last line


def key_of(name: str) -> str:
    """What matters of a column's name."""
    return bare_name(_UNIT.sub("", name))


def keys_of(header: Sequence[str]) -> list[str]:
    """Beside a column `Board`, one named `Board (texture)` keeps its brackets, and so is another column."""
    names = set(map(bare_name, header))
    return [bare_name(name) if key_of(name) in names else key_of(name) for name in header]


def bare_name(name: str) -> str:
    """As `key_of`, but with any unit."""
    return re.sub(r"[\s_-]", "", name).lower()


def read_sheet(
    source: Source, is_header: Callable[[list[str]], bool], cards_in: Callable[[str], int], plain_allowed: bool
) -> Sheet:
    """Without a header each line is one cell of a `cards` column, and if `plain_allowed`, a hand ends the search."""
    sheet = _find_sheet(source.lines, is_header, cards_in, plain_allowed)
    if not source.bad_cells:
        return sheet

    def marked(row: Row) -> Row:
        """Where there is one column, it has the whole line."""
        line, cells, fault = row
        for column, bad in source.bad_cells.get(line, {}).items():
            place = min(column, len(cells) - 1)
            cells[place] = BadCell(cells[place], bad.fault)
        return line, cells, fault

    return sheet._replace(rows=map(marked, sheet.rows), has_bad_cells=True)


def with_faults_of_cells(sheet: Sheet, read: Sequence[int]) -> Sheet:
    """A workbook's bad cell in one of the columns that are `read` becomes the fault of its row."""

    def checked(row: Row) -> Row:
        line, cells, fault = row
        bad = next((cell for place in read if isinstance(cell := cells[place], BadCell)), None)
        return line, cells, fault or (None if bad is None else SheetError(bad.fault))

    return sheet._replace(rows=map(checked, sheet.rows)) if sheet.has_bad_cells else sheet


def _find_sheet(
    lines: Iterator[str], is_header: Callable[[list[str]], bool], cards_in: Callable[[str], int], plain_allowed: bool
) -> Sheet:
    lines, searched = tee(lines)
    found: _Header | None = None
    filled = fence = 0
    for number in range(_MOST_LINES_SEARCHED):
        ahead, searched = tee(searched)
        line = next(searched, None)
        if line is None or filled > _MOST_TITLE_LINES:
            break
        if not line.strip(_BLANK) or (found and number < found.end):
            continue
        filled += 1
        if line.lstrip().startswith(_FENCES):
            if found and (fence or len(found.names) > 1):
                break
            found, fence = None, 0 if fence else number + 1  # one that closes before any table held only prose
            continue
        header = _header_at(ahead, number, is_header)
        if header and (not found or _outranks(header, found, cards_in)):
            found = header
        elif found and (len(found.names) > 1 or _OWN_COLUMN.fullmatch(found.names[0]) or cards_in(line)):
            break
        elif plain_allowed and cards_in(line) >= 2:
            return _plain_sheet(lines, fence, cards_in)
    if found is None:
        return _plain_sheet(lines, fence, cards_in)
    above = found.end
    below = _up_to_the_fence(lines, above, cards_in) if fence else islice(lines, above, None)
    if len(found.names) > MOST_COLUMNS:
        raise SheetError(
            Message("too_many_columns", count=len(found.names), most=MOST_COLUMNS).within(
                Message("in_line", line=above)
            )
        )
    below, first = tee(below)
    if "|" in (rule := next(first, "")) and _MARKDOWN_RULE.fullmatch(rule):
        return _markdown_sheet(found, islice(below, 1, None))
    if len(found.names) == 1:  # a comma can then only separate cards
        return Sheet(found.names, _plain_rows(below, above), plain=False)
    return Sheet(found.names, _rows(below, found.delimiter, len(found.names), above), plain=False)


def _outranks(lower: _Header, upper: _Header, cards_in: Callable[[str], int]) -> bool:
    """A title such as "Cards" looks like a header, so one below it wins; but a row may well have a cell "Hand 1"."""
    if any(cards_in(cell) >= 2 for cell in lower.names):
        return False
    return len(upper.names) == 1 or any(map(_OWN_COLUMN.fullmatch, lower.names))


def _plain_sheet(lines: Iterator[str], fence: int, cards_in: Callable[[str], int]) -> Sheet:
    return Sheet(
        ["cards"], _plain_rows(_up_to_the_fence(lines, fence, cards_in) if fence else lines, fence), plain=True
    )


def _header_at(lines: Iterator[str], above: int, is_header: Callable[[list[str]], bool]) -> _Header | None:
    """By the delimiter that finds the most columns in the first row."""
    headers = []
    for delimiter, text in zip(_DELIMITERS, tee(islice(lines, _MOST_HEADER_LINES), len(_DELIMITERS)), strict=True):
        reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True)
        try:
            cells = next(reader, [])
        except csv.Error:
            continue
        while cells and not cells[-1].strip():
            cells.pop()
        names = [
            own[1] if (own := _OWN_COLUMN.fullmatch(bare_name(cell))) else cell.strip() for cell in cells[:MOST_COLUMNS]
        ]
        if is_header(names):
            headers.append(_Header(names + cells[MOST_COLUMNS:], delimiter, above + reader.line_num))
    return max(headers, key=lambda header: len(header.names), default=None)


def _up_to_the_fence(lines: Iterator[str], above: int, cards_in: Callable[[str], int]) -> Iterator[str]:
    """Prose may follow the fence, but no more hands, which would be lost."""
    closed = False
    for number, line in enumerate(islice(lines, above, None), above + 1):
        closed |= line.lstrip().startswith(_FENCES)
        if not closed:
            yield line
        elif any(cards_in(cell) >= 2 for cell in (line, *re.split(f"[{_DELIMITERS}]", line, maxsplit=100))):
            raise SheetError(Message("cards_after_the_fence").within(Message("in_line", line=number)))


def _markdown_sheet(header: _Header, lines: Iterator[str]) -> Sheet:
    """Bars may also stand at both ends of a row, and spaces pad the cells."""
    names = header.names[not header.names[0] :]
    inner = (line.strip().removeprefix("|") + "\n" if not header.names[0] else line for line in lines)
    rows = _rows(inner, "|", len(names), header.end + 1)
    return Sheet(names, ((line, [cell.strip() for cell in cells], fault) for line, cells, fault in rows), plain=False)


def _plain_rows(lines: Iterable[str], above: int) -> Iterator[Row]:
    for number, line in enumerate(lines, above + 1):
        if text := line.strip(_BLANK):
            yield number, [text], None


def _rows(lines: Iterator[str], delimiter: str, width: int, above: int) -> Iterator[Row]:
    csv.field_size_limit(LONGEST_LINE)
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=delimiter != "\t")
    start, size, last_line = above + 1, 0, ""  # of the row that is being read

    def watched() -> Iterator[str]:
        nonlocal size, last_line
        for last_line in lines:
            size += len(last_line)
            if size > LONGEST_LINE:
                raise SheetError(
                    Message("sheet_row_too_long", most=LONGEST_LINE).within(Message("in_line", line=start))
                )
            yield last_line

    reader = read(watched(), strict=True)
    while True:
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A stray quote is read as a spreadsheet reads it, unless it would swallow other lines.
            cells = next(read([last_line.rstrip("\r\n") + "\n"]))  # only an open quote keeps the line's end
            if above + reader.line_num > start or cells[-1].endswith("\n"):
                raise SheetError(Message("misplaced_quote").within(Message("in_line", line=start))) from None
        fault = None if len(cells) == width else _fit(cells, width)
        if cells[0].strip() or "".join(cells).strip():
            yield start, cells, fault
        start, size = above + reader.line_num + 1, 0


def _fit(cells: list[str], width: int) -> SheetError | None:
    """Pad or shorten a row. Surplus cells are a fault, and join the last one so that nothing is lost."""
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    count = len(cells)
    cells += [""] * (width - count)
    if count <= width:
        return None
    cells[width - 1 :] = [",".join(cells[width - 1 :])]
    return SheetError(Message("surplus_cells", count=count, width=width))
