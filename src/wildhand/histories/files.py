"""Finds the files behind paths: those in folders and in archives too. Nothing is unpacked to disk."""

import gzip
import io
import os
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from wildhand.support.text_streams import GZIP_START

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")

# A file's name, and a call that opens it for its bytes.
Source = tuple[str, Callable[[], Any]]


def files_in(path: str) -> Iterator[str]:
    """The files on the disk, in order of name. A folder that cannot be listed stands for itself."""
    try:
        with os.scandir(path) as listed:
            entries = sorted(listed, key=lambda entry: entry.name)
    except (OSError, ValueError):
        yield path
        return
    for entry in entries:
        if not _is_hidden(entry.name) and (os.path.isfile(entry) or entry.is_dir(follow_symlinks=False)):
            yield from files_in(entry.path)


def sources_in(file: str) -> Iterator[Source]:
    """The file, or its members. A fault of the disk is raised by a source's call, so that it concerns that alone."""
    try:
        if (start := _start_of(file)) in _ZIP_STARTS:
            with zipfile.ZipFile(file) as archive:
                for member in sorted(archive.infolist(), key=lambda member: member.filename):
                    if not member.is_dir() and not any(map(_is_hidden, member.filename.split("/"))):
                        yield os.path.join(file, member.filename), partial(archive.open, member)
        else:
            yield file, partial(gzip.open if start.startswith(GZIP_START) else io.open, file, "rb")
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile) as error:
        yield file, partial(_raise, error)


def _start_of(path: str) -> bytes:
    """It tells an archive, even one that is cut short. A pipe can be read only once, so it is left alone."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(4)


def _is_hidden(name: str) -> bool:
    """Systems leave such files in every folder."""
    return (name.startswith(".") and name.strip(".") != "") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _raise(error: Exception) -> None:
    raise error
