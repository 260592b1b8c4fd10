"""The file format of tables and of a folder's manifest. tables/README.md describes it."""

import os
import sys
import zlib
from _collections_abc import Iterable

from wildhand.errors import TableFileError
from wildhand.messages.message import Message
from wildhand.support.late_imports import LATE_IMPORTS

MAGIC = b"WILDHAND"
FORMAT_VERSION = 1
HEADER_SIZE = 64
MANIFEST = "manifest"
_NAME_SIZE = 40
_LARGEST_PAYLOAD = 1 << 26


def table_path(folder: str, name: str) -> str:
    return os.path.join(folder, name + ".bin")


def package_folder() -> str:
    try:
        with LATE_IMPORTS:
            return str(next(iter(__import__("wildhand.tables", fromlist=["__path__"]).__path__)))
    except ImportError:
        raise refusal(os.path.join(os.path.dirname(os.path.dirname(__file__)), "tables"), "is missing") from None


def default_folder() -> str:
    return os.environ.get("WILDHAND_TABLES") or package_folder()


def refusal(path: str, fault: str) -> TableFileError:
    return TableFileError(Message("unusable_table", path=path, fault=fault, advice=Message("advice_load")))


def encode(name: str, payload: bytes) -> bytes:
    """A whole file."""
    checked = len(payload).to_bytes(8, "little") + _name_field(name) + payload
    return MAGIC + FORMAT_VERSION.to_bytes(4, "little") + zlib.crc32(checked).to_bytes(4, "little") + checked


def manifest_payload(names: Iterable[str]) -> bytes:
    return "".join(name + "\n" for name in names).encode("ascii")


def listed_tables(folder: str) -> list[str]:
    return read_payload(folder, MANIFEST).decode("ascii", "replace").split()


def read_payload(folder: str, name: str) -> bytes:
    """The contents of a file, after checking all that its header promises."""
    path = table_path(folder, name)
    if sys.byteorder != "little":
        raise TableFileError(f"{path} is little-endian, and wildhand does not run on big-endian machines")
    if not os.path.isfile(path):  # opening a pipe would hang
        raise refusal(path, "is not a file" if os.path.exists(path) else "is missing")
    try:
        with open(path, "rb") as file:
            header = file.read(HEADER_SIZE)
            payload = file.read(min(os.fstat(file.fileno()).st_size, _LARGEST_PAYLOAD))
    except OSError as error:
        raise refusal(path, f"cannot be read ({error.strerror})") from error
    fault = _fault(name, header, payload)
    if fault:
        raise refusal(path, fault)
    return payload


def _name_field(name: str) -> bytes:
    return name.encode("ascii").ljust(_NAME_SIZE, b"\0")


def _fault(name: str, header: bytes, payload: bytes) -> str | None:
    if not MAGIC.startswith(header[:8]):
        return "is not a wildhand table"
    if len(header) < HEADER_SIZE:
        return "is cut short"
    version = int.from_bytes(header[8:12], "little")
    if version != FORMAT_VERSION:
        return f"has format {version}, and this release reads format {FORMAT_VERSION}"
    if len(payload) < int.from_bytes(header[16:24], "little"):
        return "is cut short"
    if zlib.crc32(payload, zlib.crc32(header[16:])) != int.from_bytes(header[12:16], "little"):
        return "is damaged (its checksum is wrong)"
    if header[24:] != _name_field(name):
        return "holds another table than its name says"
    return None
