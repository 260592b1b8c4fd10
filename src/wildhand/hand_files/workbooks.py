"""The first sheet of a workbook, as lines of CSV."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from wildhand.hand_files.errors import SheetError
from wildhand.support.text_streams import Warn

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, as .xlsx and .ods are; and an old .xls
MOST_BYTES = 500_000_000  # once unpacked. Unlike text, a workbook is held in memory.
_NO_VALUE = re.compile(rb' t="e"|(?<!"str")><f>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>')


def workbook_lines(stream: io.BufferedIOBase, warn: Warn) -> Iterator[str]:
    from python_calamine import CalamineError, CalamineWorkbook

    data = io.BytesIO(stream.read(MOST_BYTES + 1))
    try:
        if _unpacked_size(data) > MOST_BYTES:
            raise SheetError(f"the workbook has more than {MOST_BYTES:,} bytes once unpacked; save its sheet as CSV")
        sheet = CalamineWorkbook.from_filelike(data).get_sheet_by_index(0)
        if _has_cells_without_values(data):
            warn("the workbook has errors such as #N/A, or formulas that were never computed; they are read as empty")
    except (CalamineError, zipfile.BadZipFile) as error:
        raise SheetError(
            f"the file is no workbook that can be read ({error}); for an archive of hand histories, use wildhand luck"
        ) from None
    if any(first[0] != last[0] for first, last in sheet.merged_cell_ranges or ()):
        warn("the workbook has cells that are merged across rows; all but the first row of each are read as empty")
    for row in sheet.iter_rows() if sheet.height else ():
        line = io.StringIO()
        csv.writer(line).writerow(map(_cell_text, row))
        yield line.getvalue()


def _unpacked_size(data: io.BytesIO) -> int:
    size = len(data.getbuffer())
    if size <= MOST_BYTES and data.read(4) == WORKBOOK_STARTS[0]:
        size = sum(member.file_size for member in zipfile.ZipFile(data).infolist())
    data.seek(0)
    return size


def _has_cells_without_values(data: io.BytesIO) -> bool:
    """calamine gives them as empty, which would pass for a board that was not dealt. Only .xlsx is searched."""
    with suppress(zipfile.BadZipFile, KeyError):
        return _NO_VALUE.search(zipfile.ZipFile(data).read("xl/worksheets/sheet1.xml")) is not None
    return False


def _cell_text(value: object) -> str:
    """A workbook stores every number as a float, and shows 15 digits of a fraction."""
    if not isinstance(value, float):
        return str(value)
    return f"{value:.0f}" if value.is_integer() and abs(value) < 2**63 else f"{value:.15g}"
