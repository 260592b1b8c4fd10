"""`wildhand rank`, and what the commands with `--file` share with it: streaming a file through a job."""

import codecs
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import click

from wildhand import Game
from wildhand.cli.arguments import Callback, game_options, language_option
from wildhand.cli.reports.output import hint, in_command_words, progress_bar
from wildhand.cli.request_options import request_options
from wildhand.errors import message_of
from wildhand.hand_files.columns import Choices
from wildhand.hand_files.decoding import read_source, refuse_to_replace_packed
from wildhand.hand_files.errors import SheetError
from wildhand.hand_files.jobs import Start, in_encoding
from wildhand.hand_files.rank_job import rank_job
from wildhand.hand_files.writing import finished_output, is_same_file, refuse_own_output, write_results
from wildhand.operations.ranking import HandRequest
from wildhand.support.plurals import counted

INPUT_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)

bets_column_option = click.option(
    "--bets-column", "bets_columns", multiple=True, metavar="NAME", help="All the bets; or repeat it for each seat."
)


def refuse_without_bets(given: Iterable[str], bets: object, source: str) -> None:
    """`given` names the rules for pots that were set, and `source` is the option that gives the bets."""
    for name in () if bets else given:
        raise click.UsageError(f"--{name.replace('_', '-')} needs {source}")


def _text_encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and "".encode(name).decode(name) + codecs.lookup(name).name
    except (LookupError, UnicodeError):
        raise click.BadParameter(f"{name!r} is no text encoding") from None


encoding_option = click.option("--encoding", callback=_text_encoding, help="Of the input, if it is guessed wrongly.")


def _file_name(context: click.Context, option: click.Parameter, path: str | None) -> str | None:
    if path is not None and not os.path.basename(path):
        raise click.BadParameter(f"{path!r} is no file name")
    return path


def file_options(callback: Callback) -> Callback:
    for option in (
        click.option("--ids", is_flag=True, help="Read numbers in cells as card ids, 4 * rank + suit."),
        click.option(
            "--ignore-column",
            "ignored_columns",
            multiple=True,
            metavar="NAME",
            help="Only copy it, even if it has cards.",
        ),
        click.option(
            "--board-column", "board_columns", multiple=True, metavar="NAME", help="Repeat it for each street or board."
        ),
        click.option("--cards-column", "cards_columns", multiple=True, metavar="NAME", help="It may be repeated."),
        encoding_option,
        click.option("--keep-going", is_flag=True, help="Give bad rows an error column, and fail only at the end."),
        click.option(
            "-o",
            "--output",
            type=click.Path(dir_okay=False, allow_dash=True),
            callback=_file_name,
            metavar="OUT",
            help="Write here.",
        ),
    ):
        callback = option(callback)
    return callback


@click.command("rank")
@click.argument("file", type=INPUT_FILE)
@file_options
@game_options(jokers=2)
@request_options(HandRequest, without="cards board")
@language_option
@click.option("--json", "as_json", is_flag=True, help="Write JSON Lines.")
def rank_command(file: str, fields: dict[str, Any], game: Game, language: str, **options: Any) -> None:
    """Rank a FILE of hands, and write CSV. - is standard input.

    FILE has a hand on each line, or is CSV, TSV or a workbook with a cards column, or with hole and board
    columns. Other usual names work too, such as hand, card1 to card7, flop, turn and river.
    """
    request = HandRequest(cards="", game=game, language=language, **fields)
    run_job(partial(rank_job, request=request, hint=hint), file, **options)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """So that being told to end, like Ctrl-C, leaves no draft behind."""
    ending = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    ending = [number for number in ending if signal.getsignal(number) == signal.SIG_DFL]  # nohup ignores one
    for number in ending:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in ending:
            signal.signal(number, signal.SIG_DFL)


def run_job(
    start: Start,
    path: str,
    output: str | None,
    keep_going: bool,
    encoding: str | None,
    as_json: bool,
    cards_columns: tuple[str, ...],
    board_columns: tuple[str, ...],
    ignored_columns: tuple[str, ...],
    ids: bool,
    bets_columns: tuple[str, ...] = (),
    runs: int = 1,
    dead_columns: tuple[str, ...] = (),
) -> None:
    size = os.path.getsize(path) if path != "-" and os.path.isfile(path) else None
    bars = progress_bar(hidden=output in (None, "-") and sys.stdout.isatty())  # the rows themselves show progress
    choices = Choices(cards_columns, board_columns, ids, bets_columns, runs, dead_columns, ignored_columns)
    try:
        # The input is closed first, since Windows cannot replace a file that is open.
        with unwinding_on_signals(), finished_output(output) as file, click.open_file(path, "rb") as stream, bars:
            refuse_own_output(stream, file)
            if output and is_same_file(stream, output):
                refuse_to_replace_packed(output)
            task = bars.add_task("Reading", total=size)
            source = read_source(stream, encoding, partial(bars.advance, task))  # type: ignore[arg-type]
            try:
                job = start(source, choices, as_json)
            except SheetError as error:
                raise SheetError(in_encoding(message_of(error), source)) from None

            def report(rows: int) -> None:
                bars.update(task, description=f"{rows:,} rows")

            with closing(job.results):  # cancels the work in flight
                faults, first_fault = write_results(job, source, file, as_json, keep_going, report, in_command_words)
    except OSError as error:
        if isinstance(error, BrokenPipeError) or (output in (None, "-") and not error.filename):
            raise
        raise SheetError(f"{error.filename or output}: {error.strerror or error}") from None
    if faults:
        raise SheetError(f"{counted(faults, 'bad row')}, marked in the error column; the first is {first_fault}")
