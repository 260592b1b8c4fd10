"""Tells a workbook's format, and has its library read it. Those load only when they are needed."""

import io
import zipfile
from functools import partial
from itertools import islice

from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.source import Source
from wildhand.hand_files.workbooks.cells import Cells
from wildhand.messages.message import Message

_ZIP_START, _XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
WORKBOOK_STARTS = (_ZIP_START, _XLS_START)
_BLOCK_BYTES = 1 << 20
MOST_BYTES = 500_000_000  # once unpacked. Unlike text, a workbook is held in memory.


def workbook_source(stream: io.BufferedIOBase) -> Source:
    data = b"".join(islice(iter(partial(stream.read, _BLOCK_BYTES), b""), MOST_BYTES // _BLOCK_BYTES + 1))
    try:
        cells = _cells_in(data)
    except (SheetError, MemoryError, ImportError):
        raise
    except Exception as error:  # A damaged file makes these libraries raise errors of any type.
        raise SheetError(Message("unreadable_workbook", reason=f"{error!s:.200}")) from None
    return Source(cells.lines(), bad_cells=cells.bad)


def _cells_in(data: bytes) -> Cells:
    members = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP_START) else []
    if max(len(data), sum(member.file_size for member in members)) > MOST_BYTES:
        raise SheetError(Message("workbook_too_large", most=MOST_BYTES))
    if not members:
        from wildhand.hand_files.workbooks.xls import read_xls

        return read_xls(io.BytesIO(data))
    if any(member.filename == "content.xml" for member in members):
        from wildhand.hand_files.workbooks.ods import read_ods

        return read_ods(io.BytesIO(data))
    from wildhand.hand_files.workbooks.xlsx import read_xlsx

    return read_xlsx(io.BytesIO(data))
