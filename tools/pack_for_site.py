"""Runs inside Pyodide, for build_site.py. It writes the site's Python as two archives, and the answer of /games.

Compiling source would be most of the time to the first answer, so all that the worker imports comes as byte code. The
archives are not compressed, since gzip does better on the whole of one.
"""

import importlib.util
import json
import marshal
import re
import sys
import zipfile
from pathlib import Path

from wildhand.operations.routing.in_browser import reply
from wildhand.operations.routing.table import SINGLE_ROUTES

STANDARD_LIBRARY = "/lib/python314.zip"
# These large parts are left out, but for modules that the worker is seen to import.
UNUSED_STANDARD_PARTS = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|argparse|bdb|concurrent|configparser|ctypes|dbm|difflib|doctest|email|encodings|ftplib"
    r"|html|http|imaplib|ipaddress|logging|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|pydoc"
    r"|smtplib|sqlite3|tarfile|tomllib|unittest|urllib|uuid|wsgiref|xml|xmlrpc)\b"
)
UNUSED_OWN_PARTS = ("cli", "generate", "hand_files", "histories", "include", "server", "tests")


def byte_code(source: bytes, name: str) -> bytes:
    """A .pyc file that Python never compares with its source. It has no docstrings."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def write_archive(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def standard_library() -> dict[str, bytes]:
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        for name in archive.namelist():
            if f"{STANDARD_LIBRARY}/{name}" in imported:
                files[name + "c"] = byte_code(archive.read(name), name)
            elif not UNUSED_STANDARD_PARTS.match(name):
                files[name] = archive.read(name)
    return files


def own_packages(installed: Path) -> dict[str, bytes]:
    files = {}
    for path in installed.rglob("*.*"):
        name = path.relative_to(installed).as_posix()
        if any(f"/{part}/" in name for part in UNUSED_OWN_PARTS):
            continue
        if path.suffix == ".py":
            files[name + "c"] = byte_code(path.read_bytes(), name)
        elif path.suffix == ".so" or path.name == "manifest.bin":
            files[name] = path.read_bytes()
    return files


def main(installed: Path, folder: Path) -> None:
    "".encode("cp437")  # Unpacking an archive imports this codec.
    replies = {path: reply(path, json.dumps(route.example), lambda: True) for path, route in SINGLE_ROUTES.items()}
    (folder / "games.json").write_text(json.loads(replies["/games"])["text"])
    write_archive(folder / "library.zip", standard_library())
    write_archive(folder / "wildhand.zip", own_packages(installed))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
