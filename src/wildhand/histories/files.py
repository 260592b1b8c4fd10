"""Finds the files behind paths: those in folders and in archives too. Nothing is unpacked to disk."""

import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from lzma import LZMAError
from typing import Any

from wildhand.messages.message import Message
from wildhand.support.text_streams import GZIP_START

# zipfile raises RuntimeError for a password or a compression that it lacks.
FILE_FAULTS = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error, LZMAError)
MOST_ARCHIVES = 3  # inside one another
LARGEST_INNER_ZIP = 200_000_000  # It is held in memory, since it cannot be read from start to end.

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")

# A file's name, and a call that gives its stream of bytes. That is good until the next source is asked for.
Source = tuple[str, Callable[[], Any]]


def files_in(path: str, seen: set[str] | None = None) -> Iterator[str]:
    """The files on the disk, in order of name. A folder that cannot be listed stands for itself.

    Links are followed, but no folder is listed twice.
    """
    seen = set() if seen is None else seen
    try:
        with os.scandir(path) as listed:
            entries = sorted(listed, key=lambda entry: entry.name)
    except (OSError, ValueError):
        yield path
        return
    if (real := os.path.realpath(path)) in seen:
        return
    seen.add(real)
    for entry in entries:
        is_broken_link = entry.is_symlink() and not os.path.exists(entry)
        if not _is_hidden(entry.name) and (os.path.isfile(entry) or os.path.isdir(entry) or is_broken_link):
            yield from files_in(entry.path, seen)


def sources_in(file: str) -> Iterator[Source]:
    """The file, or its members. A fault of the disk is raised by a source's call, so that it concerns that alone."""
    return _unpacked(file, partial(io.open, file, "rb"), 0)


def _unpacked(name: str, opener: Callable[[], Any], depth: int) -> Iterator[Source]:
    try:
        with opener() as stream:
            start = stream.peek(4)[:4]
            if not start.startswith((GZIP_START, *_ZIP_STARTS)):
                yield name, partial(nullcontext, stream)
            elif depth == MOST_ARCHIVES:
                raise ValueError(Message("archives_too_deep", most=MOST_ARCHIVES))
            elif start.startswith(GZIP_START):
                yield from _unpacked(name, partial(gzip.open, stream), depth + 1)
            else:
                with zipfile.ZipFile(stream if depth == 0 and stream.seekable() else _in_memory(stream)) as archive:
                    for member in sorted(archive.infolist(), key=lambda member: member.filename):
                        if not member.is_dir() and not any(map(_is_hidden, member.filename.split("/"))):
                            inner = os.path.join(name, member.filename)
                            yield from _unpacked(inner, partial(archive.open, member), depth + 1)
    except FILE_FAULTS as error:
        yield name, partial(_raise, error)


def _in_memory(stream: Any) -> io.BytesIO:
    held = io.BytesIO()
    while held.write(stream.read(1 << 20)):
        if held.tell() > LARGEST_INNER_ZIP:
            raise ValueError(Message("inner_zip_too_large", megabytes=LARGEST_INNER_ZIP // 10**6))
    return held


def _is_hidden(name: str) -> bool:
    """Systems leave such files in every folder."""
    return (name.startswith(".") and name.strip(".") != "") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def _raise(error: Exception) -> None:
    raise error
