"""The first sheet of a workbook, as lines of CSV."""

import csv
import io
import zipfile
from collections.abc import Iterator

from wildhand.hand_files.errors import SheetError

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, as .xlsx and .ods are; and an old .xls
MOST_BYTES = 500_000_000  # once unpacked. Unlike text, a workbook is held in memory.


def workbook_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    from python_calamine import CalamineError, CalamineWorkbook

    data = io.BytesIO(stream.read(MOST_BYTES + 1))
    try:
        if _unpacked_size(data) > MOST_BYTES:
            raise SheetError(f"the workbook has more than {MOST_BYTES:,} bytes once unpacked; save its sheet as CSV")
        sheet = CalamineWorkbook.from_filelike(data).get_sheet_by_index(0)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise SheetError(
            f"the file is no workbook that can be read ({error}); for an archive of hand histories, use wildhand luck"
        ) from None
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


def _cell_text(value: object) -> str:
    """A workbook stores every number as a float, and shows 15 digits of it."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)
