"""Excel's .xlsx, by openpyxl."""

import io
import warnings
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell

# Of openpyxl's worksheets, one kind lacks merged cells and the other makes an object for each cell of the extent. The
# parser behind both has neither fault.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from wildhand.hand_files.workbooks.cells import Cells, error_cell, unsaved_cell, value_text


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        """A formula with no saved value gets the type "f". One whose value is empty text has the type "str"."""
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell.update(value="=" + element.findtext(FORMULA_TAG), data_type="f")
        return cell


def read_xlsx(data: io.BytesIO) -> Cells:
    cells = Cells()
    with warnings.catch_warnings(action="ignore"):  # They are about the parts of a workbook that it would not save.
        book = load_workbook(data, read_only=True, data_only=True, keep_links=False)
        sheet = next((sheet for sheet in book.worksheets if sheet.sheet_state == "visible"), None)
        if sheet is None:
            return cells
        with sheet._get_source() as source:
            formats = book._date_formats, book._timedelta_formats
            parser = _Parser(source, sheet._shared_strings, True, book.epoch, *formats)
            for _, row in parser.parse():
                for fields in row:
                    cells.put(fields["row"] - 1, fields["column"] - 1, _text_of(ReadOnlyCell(sheet, **fields)))
    merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
    cells.spread_merged([(each.min_row - 1, each.max_row - 1, each.min_col - 1) for each in merged])
    return cells


def _text_of(cell: ReadOnlyCell) -> str:
    if cell.data_type == "e":
        return error_cell(cell.row - 1, cell.column - 1, cell.value or "#N/A")
    if cell.data_type == "f":
        return unsaved_cell(cell.row - 1, cell.column - 1, cell.value)
    return value_text(cell.value, cell.number_format if cell.data_type == "n" and cell.has_style else "")
