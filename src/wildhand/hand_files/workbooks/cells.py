"""A worksheet's cells as text, whatever its format. Only cells that hold something take memory."""

import csv
import io
import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime, time
from functools import lru_cache

from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.source import BadCell
from wildhand.messages.message import Message

MOST_ROWS, MOST_COLUMNS = 1 << 20, 1 << 14  # as in a spreadsheet
MOST_CELLS = 20_000_000

_LITERALS = re.compile(r'"[^"]*"|\\.|_.|\[[^]]*]')  # of a number's format
CURRENCY_SIGN = re.compile("[$£¥￥\u20a0-\u20c0]")  # The range is Unicode's block of them, with € and ₹.
_UNSHOWN = re.compile(r"_.|\[\$-[^]]*]")  # a space as wide as a character, or only a locale, as in [$-409]


class Cells:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        self.rows: dict[int, dict[int, str]] = {}
        self.bad: dict[int, dict[int, BadCell]] = {}  # by line, which counts from 1
        self.count = 0

    def put(self, row: int, column: int, text: str) -> None:
        if not text.strip():
            return
        self.check_room(1, row, column)
        self.count += 1
        self.rows.setdefault(row, {})[column] = text
        if isinstance(text, BadCell):
            self.bad.setdefault(row + 1, {})[column] = text

    def check_room(self, more: int, last_row: int, last_column: int) -> None:
        if self.count + more > MOST_CELLS or last_row >= MOST_ROWS or last_column >= MOST_COLUMNS:
            raise SheetError(Message("sheet_too_large", cells=MOST_CELLS, rows=MOST_ROWS, columns=MOST_COLUMNS))

    def spread_merged(self, merged: list[tuple[int, int, int]]) -> None:
        """Each is its first row, its last row and its first column. A row that has no cell of its own stays empty."""
        filled = sorted(self.rows)
        for top, bottom, column in merged:
            if text := self.rows.get(top, {}).get(column):
                for row in filled[bisect_right(filled, top) : bisect_right(filled, bottom)]:
                    self.put(row, column, text)

    def lines(self) -> Iterator[str]:
        """A line of CSV for each row, so that a line's number is its row's."""
        for row in range(max(self.rows, default=-1) + 1):
            cells, line = self.rows.get(row, {}), io.StringIO()
            csv.writer(line).writerow(cells.get(column, "") for column in range(max(cells, default=-1) + 1))
            yield line.getvalue()


def _name_of(row: int, column: int) -> str:
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def error_cell(row: int, column: int, text: str) -> BadCell:
    return BadCell(text, Message("cell_has_error", cell=_name_of(row, column), error=text[:20]))


def unsaved_cell(row: int, column: int, formula: str) -> BadCell:
    return BadCell(formula, Message("cell_has_no_value", cell=_name_of(row, column)))


def value_text(value: object, number_format: str) -> str:
    """With Excel's code for the cell's format."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number_text(value, *_read_format(number_format))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value)


def number_text(number: float, is_percent: bool, decimals: int) -> str:
    """Every digit that a spreadsheet keeps. A whole number gets the `decimals` that it is shown with, up to two."""
    if is_percent:
        return f"{100 * number:.15g}%"
    if abs(number) < 2**63 and number == int(number):
        return f"{int(number)}.{'0' * min(decimals, 2)}" if decimals else str(int(number))
    return f"{number:.15g}"


@lru_cache(1024)
def _read_format(code: str) -> tuple[bool, int]:
    """Whether it is of a percent, and its decimals. Money has cents, even where they are not shown."""
    bare = _LITERALS.sub("", code)
    decimals = re.search(r"\.(0*)", bare)
    return "%" in bare, 2 if CURRENCY_SIGN.search(_UNSHOWN.sub("", code)) else len(decimals[1]) if decimals else 0
