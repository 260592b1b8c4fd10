"""Writes rows with their results, as CSV or JSON Lines, to a file that only a finished result replaces."""

import io
import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

from wildhand.errors import TableFileError, message_of
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import Job, in_encoding
from wildhand.hand_files.reading import Row
from wildhand.hand_files.source import Source
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Document, json_text
from wildhand.support.atomic_files import draft_of
from wildhand.support.terminal_text import without_controls

_FORMULA_SIGNS = "=+-@＝＋－＠"
_QUOTED_SIGNS = ',"\r\n'
_FORMULA = re.compile(rf"""[\s"]*+[{re.escape(_FORMULA_SIGNS)}]""")
_NUMBER = re.compile(r"\s*[-+](?:[0-9][0-9.,]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?%?\s*")


class _Shown(io.StringIO):
    """A terminal, which must show a cell's control characters and not obey them."""

    def __init__(self, terminal: IO[str]) -> None:
        super().__init__()
        self.terminal = terminal

    def write(self, text: str) -> int:
        self.terminal.write(without_controls(text))
        self.terminal.flush()
        return len(text)


@contextmanager
def finished_output(path: str | None) -> Iterator[IO[str]]:
    if path is None or path == "-" or _is_standard_output(path):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield _Shown(sys.stdout) if sys.stdout.isatty() else sys.stdout
        sys.stdout.flush()
        return
    if os.path.exists(path) and not os.path.isfile(path):  # A pipe or a device cannot be replaced.
        with open(path, "w", encoding="utf-8", newline="") as file:
            yield _Shown(file) if file.isatty() else file
        return
    with draft_of(path, "x", encoding="utf-8", newline="") as draft:
        yield draft


def _is_standard_output(path: str) -> bool:
    """Replacing /dev/stdout's file would lose what the shell was appending to."""
    try:
        status = os.stat(path)  # On Windows all devices and pipes have the number 0, and would pass for one another.
        return bool(status.st_ino) and os.path.samestat(status, os.fstat(sys.stdout.fileno()))
    except (OSError, ValueError):
        return False


def is_same_file(source: IO[bytes], path: str) -> bool:
    """The source may be standard input, which the shell took from that file."""
    with suppress(OSError, ValueError):
        return os.path.isfile(path) and os.path.samestat(os.stat(path), os.fstat(source.fileno()))
    return False


def refuse_own_output(source: IO[bytes], output: IO[str]) -> None:
    """Appending to the input would read the results too, without end."""
    with suppress(OSError, ValueError):  # One of them may be no file.
        status = os.fstat(source.fileno())
        if stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.fstat(output.fileno())):
            raise SheetError(Message("output_goes_to_input"))


def as_text(cell: str) -> str:
    """With an apostrophe, which keeps it text, wherever a spreadsheet could start a formula.

    One that expects another separator also starts a cell after a semicolon, a tab or a line break.
    """
    first, *others = re.split(r"(?<=[;\t\r\n])", cell)
    guarded = _starts_a_formula(first if first.strip() else cell)
    return ("'" + first if guarded else first) + "".join(
        "'" + part if _starts_a_formula(part) else part for part in others
    )


def _starts_a_formula(text: str) -> bool:
    return _FORMULA.match(text) is not None and not _NUMBER.fullmatch(text.removesuffix(";"))


def write_csv(file: IO[str], columns: Sequence[Sequence[str]]) -> None:
    """Two or more columns. Most need no quotes, and finding that out by column is much faster than `csv.writer`."""
    file.write("\n".join([*map(",".join, zip(*map(_escaped, columns), strict=True)), ""]))
    file.flush()


def _escaped(column: Sequence[str]) -> Iterable[str]:
    everything = "".join(column)
    signs = {sign for sign in _FORMULA_SIGNS + _QUOTED_SIGNS if sign in everything}
    if not signs:
        return column
    if signs == {","}:
        return [f'"{cell}"' if "," in cell else cell for cell in column]
    forms = {cell: as_text(cell) for cell in set(column)} if signs & set(_FORMULA_SIGNS) else {}
    needs_quotes = re.compile(f"[{_QUOTED_SIGNS}]").search
    for cell in filter(needs_quotes, set(column)):
        forms[cell] = '"' + forms.get(cell, cell).replace('"', '""') + '"'
    return map(forms.get, column, column)


def json_names(header: Sequence[str], results: Sequence[str]) -> list[str]:
    """The keys of the input's columns. One that is taken gets a prefix, so no value is lost."""
    names, taken = [], set(results)
    for place, name in enumerate(header, 1):
        free = (key for depth in range(8) if (key := "input_" * depth + name) not in taken)
        name = next(free, f"input_{place}_{name}")
        while name in taken:
            name += "_"
        names.append(name)
        taken.add(name)
    return names


def write_json_lines(file: IO[str], documents: Sequence[Document]) -> None:
    file.write("".join([json_text(document) + "\n" for document in documents]))
    file.flush()


def write_results(
    job: Job,
    source: Source,
    file: IO[str],
    as_json: bool,
    keep_going: bool,
    report: Callable[[int], None],
    word: Callable[[Message], str],
) -> tuple[int, str]:
    """Returns the number of bad rows, and the first one's fault."""
    header, added = job.sheet.header, [*job.columns, "error"] if keep_going else job.columns
    names = json_names(header, added)
    count, faults, first_fault = 0, 0, ""

    def write(rows: Sequence[Row], results: Sequence[Any]) -> None:
        """Good rows."""
        if as_json:
            inputs = (dict(zip(names, cells, strict=True)) for _, cells, _ in rows)
            write_json_lines(file, [own | result for own, result in zip(inputs, results, strict=True)])
        elif rows:
            columns = [*zip(*[cells for _, cells, _ in rows], strict=True), *zip(*results, strict=True)]
            write_csv(file, [*columns, ("",) * len(rows)] if keep_going else columns)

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
            if isinstance(error, TableFileError):  # That is no fault of the row.
                raise error
            message = message_of(error) if "".join(cells).isascii() else in_encoding(message_of(error), source)
            message = message.within(Message("in_line", line=line))
            if not keep_going:
                raise SheetError(message)
            fault = word(message)
            faults, first_fault = faults + 1, first_fault or fault
            write_fault(cells, fault)
        write(rows[start:], results[start:])
        count += len(rows)
        report(count)
    return faults, first_fault
