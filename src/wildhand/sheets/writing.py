"""Writes rows with their results, as CSV or JSON Lines, to a file that only a finished result replaces."""

import csv
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import IO

from wildhand.documents import Document
from wildhand.drafts import draft_of

_FORMULA_SIGNS = "=+-@"
_NUMBER = re.compile(r"\s*[-+](?:[0-9][0-9.,]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?%?\s*")


@contextmanager
def finished_output(path: str | None) -> Iterator[IO[str]]:
    if path is None or path == "-" or _is_standard_output(path):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        sys.stdout.flush()
        return
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device cannot be replaced
        with open(path, "w", encoding="utf-8", newline="") as file:
            yield file
        return
    with draft_of(path, "x", encoding="utf-8", newline="") as draft:
        yield draft


def _is_standard_output(path: str) -> bool:
    """Replacing /dev/stdout's file would lose what the shell was appending to."""
    try:
        return os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def as_text(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula, behind the apostrophe that keeps it text."""
    start = cell.lstrip()[:1]
    return "'" + cell if start and start in _FORMULA_SIGNS and not _NUMBER.fullmatch(cell) else cell


def write_csv(file: IO[str], rows: Sequence[Sequence[str]]) -> None:
    everything = "".join(chain.from_iterable(rows))
    if any(sign in everything for sign in _FORMULA_SIGNS):
        rows = [[as_text(cell) for cell in row] for row in rows]
    text = io.StringIO()
    # The csv module does not quote a lone CR unless lines end with one.
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL if "\r" in everything else csv.QUOTE_MINIMAL).writerows(
        rows
    )
    file.write(text.getvalue())
    file.flush()


def json_names(header: Sequence[str], results: Sequence[str]) -> list[str]:
    """The keys of the input's columns. One that is taken gets a prefix, so no value is lost."""
    names: list[str] = []
    for name in header:
        while name in names or name in results:
            name = "input_" + name
        names.append(name)
    return names


def write_json_lines(file: IO[str], documents: Sequence[Document]) -> None:
    file.write("".join([json.dumps(document) + "\n" for document in documents]))
    file.flush()
