"""OpenDocument's .ods, by odfdo. A row or a cell may stand for many equal ones, which are mostly empty."""

import io
import re
from collections.abc import Iterator
from itertools import product

from odfdo import Document, Element

from wildhand.hand_files.source import BadCell
from wildhand.hand_files.workbooks.cells import CURRENCY_SIGN, Cells, error_cell, number_text, unsaved_cell

_SHOWN_DECIMALS = re.compile(r"[.,](0+)\D*$")


def read_ods(data: io.BytesIO) -> Cells:
    cells, merged = Cells(), []
    document = Document(data)
    sheet = next((table for table in document.body.tables if document.get_table_displayed(table)), None)
    if sheet is None:
        return cells
    for rows, row in _placed(sheet, ".//table:table-row", "table:number-rows-repeated"):
        for columns, cell in _placed(row, "table:table-cell|table:covered-table-cell", "table:number-columns-repeated"):
            text = _text_of(cell, rows[0], columns[0]) if cell.tag == "table:table-cell" else ""
            if text.strip():
                cells.check_room((rows.stop - rows.start) * (columns.stop - columns.start), rows[-1], columns[-1])
                for place in product(rows, columns):  # Only a bad cell's text depends on its place.
                    cells.put(*place, _text_of(cell, *place) if isinstance(text, BadCell) else text)
                height = cell.get_attribute_integer("table:number-rows-spanned") or 1
                merged.append((rows[0], rows[0] + height - 1, columns[0]))
    cells.spread_merged(merged)
    return cells


def _placed(parent: Element, path: str, repeats: str) -> Iterator[tuple[range, Element]]:
    """Each row or cell, with the places that it stands for."""
    places = range(0)
    for child in parent.get_elements(path):
        places = range(places.stop, places.stop + max(1, child.get_attribute_integer(repeats) or 1))
        yield places, child


def _text_of(cell: Element, row: int, column: int) -> str:
    kind, formula = cell.get_attribute_string("office:value-type"), cell.get_attribute_string("table:formula")
    lines = [line.inner_text for line in cell.get_elements("text:p")]
    shown = "\n".join(lines)
    if cell.get_attribute_string("calcext:value-type") == "error" or (formula and shown.startswith(("#", "Err:"))):
        return error_cell(row, column, shown or "#N/A")
    if formula and not kind and not lines:
        return unsaved_cell(row, column, formula.removeprefix("of:"))
    if kind in ("float", "percentage", "currency"):
        number = float(cell.get_attribute_string("office:value") or "")
        decimals = 2 if kind == "currency" or CURRENCY_SIGN.search(shown) else _zeros_after_the_point(shown, number)
        return number_text(number, kind == "percentage", decimals)
    return shown or cell.get_attribute_string("office:string-value") or ""


def _zeros_after_the_point(shown: str, number: float) -> int:
    """The zeros of 2,000 are decimals if the number is two, and not if it is two thousand."""
    zeros = _SHOWN_DECIMALS.search(shown)
    is_point = zeros and re.sub(r"\D", "", shown[: zeros.start()]).lstrip("0") == f"{abs(number):.0f}".lstrip("0")
    return len(zeros[1]) if zeros and is_point else 0
