"""Excel's older .xls, by xlrd."""

import io
from contextlib import suppress

import xlrd

from wildhand.hand_files.workbooks.cells import Cells, error_cell, value_text


def read_xls(data: io.BytesIO) -> Cells:
    cells = Cells()
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=data.getvalue(), **options) as book:
        sheet = next((sheet for sheet in book if not sheet.visibility), None)
        if sheet is None:
            return cells
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                cells.put(row, column, _text_of(book, cell, row, column))
        cells.spread_merged([(top, below - 1, column) for top, below, column, _ in sheet.merged_cells])
    return cells


def _text_of(book: xlrd.Book, cell: xlrd.sheet.Cell, row: int, column: int) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(row, column, xlrd.error_text_from_code.get(cell.value, "#N/A"))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError):
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return value_text(moment.time() if 0 <= cell.value < 1 else moment, "")
        return error_cell(row, column, "#VALUE!")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return value_text(cell.value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "")
    return str(cell.value)
