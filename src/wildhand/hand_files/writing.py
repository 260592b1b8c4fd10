"""Writes rows with their results, as CSV or JSON Lines, to a file that only a finished result replaces."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from wildhand.atomic_files import draft_of
from wildhand.errors import TableFileError
from wildhand.hand_files.decoding import SheetError
from wildhand.hand_files.jobs import Job
from wildhand.hand_files.reading import Row
from wildhand.json_forms import Document

_FORMULA_SIGNS = "=+-@"
_QUOTED_SIGNS = ',"\r\n'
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


def write_csv(file: IO[str], columns: Sequence[Sequence[str]]) -> None:
    """Two or more columns. Most need no quotes, and finding that out by column is much faster than `csv.writer`."""
    file.write("\n".join([*map(",".join, zip(*map(_escaped, columns), strict=True)), ""]))
    file.flush()


def _escaped(column: Sequence[str]) -> Iterable[str]:
    everything = "".join(column)
    signs = {sign for sign in _FORMULA_SIGNS + _QUOTED_SIGNS if sign in everything}
    if not signs:
        return column
    forms = {cell: as_text(cell) for cell in set(column)} if signs & set(_FORMULA_SIGNS) else {}
    needs_quotes = re.compile(f"[{_QUOTED_SIGNS}]").search
    for cell in filter(needs_quotes, set(column)):
        forms[cell] = '"' + forms.get(cell, cell).replace('"', '""') + '"'
    return map(forms.get, column, column)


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


def write_results(
    job: Job,
    file: IO[str],
    as_json: bool,
    keep_going: bool,
    report: Callable[[int], None],
    reword: Callable[[str], str],
) -> tuple[int, str]:
    """Returns the number of bad rows, and the first one's fault."""
    header, added = job.sheet.header, job.columns + ["error"] * keep_going
    names = json_names(header, added)
    count, faults, first_fault = 0, 0, ""

    def write(rows: Sequence[Row], results: Sequence[Any]) -> None:
        """Good rows."""
        if as_json:
            inputs = (dict(zip(names, cells, strict=True)) for _, cells, _ in rows)
            write_json_lines(file, [own | result for own, result in zip(inputs, results, strict=True)])
        elif rows:
            columns = [*zip(*[cells for _, cells, _ in rows], strict=True), *zip(*results, strict=True)]
            write_csv(file, columns + [("",) * len(rows)] * keep_going)

    def write_fault(cells: list[str], fault: str) -> None:
        if as_json:
            write_json_lines(file, [dict(zip(names, cells, strict=True), error=fault)])
        else:
            write_csv(file, [[cell] for cell in (*cells, *[""] * len(job.columns), fault)])

    if not as_json:
        write_csv(file, [[name] for name in header + added])
    for rows, results in job.results:
        start = 0
        for place in [place for place, result in enumerate(results) if isinstance(result, Exception)]:
            write(rows[start:place], results[start:place])
            (line, cells, _), error, start = rows[place], results[place], place + 1
            if isinstance(error, TableFileError):  # no fault of the row
                raise error
            fault = f"line {line}: {reword(str(error))}"
            if not keep_going:
                raise SheetError(fault)
            faults, first_fault = faults + 1, first_fault or fault
            write_fault(cells, fault)
        write(rows[start:], results[start:])
        count += len(rows)
        report(count)
    return faults, first_fault
