"""`wildhand tables`: build, check and list."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.progress import TaskID

from wildhand import format_cards, get_max, get_win_position
from wildhand.cli.arguments import threads_option
from wildhand.cli.reports.output import progress_bar, show
from wildhand.generate.listing import normalized_hands
from wildhand.lookup.table_files import default_folder
from wildhand.operations.forms.answer import type_name


@contextmanager
def _steps_shown() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each step on a terminal, and a line for each elsewhere."""
    tasks: dict[str, TaskID] = {}
    with progress_bar() as bars:

        def report(step: str, more: int, total: int) -> None:
            if step not in tasks:
                tasks[step] = bars.add_task(step, total=total)
                if bars.disable:
                    click.echo(f"{step} ...", err=True)
            bars.advance(tasks[step], more)

        yield report


def build_tables(folder: str, threads: int | None) -> None:
    from wildhand.generate.build import build  # It imports NumPy, which the other commands do without.

    with _steps_shown() as report:
        build(folder, threads, report)
    show(f"Wrote the tables to {folder}")


def check_tables(folder: str, threads: int | None, complete: bool = False) -> None:
    from wildhand.generate.build import check

    with _steps_shown() as report:
        count = check(folder, threads, report, complete)
    show(f"The {count} tables in {folder} are whole, and equal to freshly generated ones")


@click.group("tables")
def tables_group() -> None:
    """Build, check or list the lookup tables."""


@tables_group.command("build")
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False))
@threads_option
def build_command(directory: str, threads: int | None) -> None:
    """Generate every table into DIR."""
    build_tables(directory, threads)


@tables_group.command("check")
@click.argument("directory", metavar="[DIR]", required=False)
@threads_option
def check_command(directory: str | None, threads: int | None) -> None:
    """Compare the tables in DIR, or those in use, with freshly generated ones."""
    check_tables(default_folder() if directory is None else directory, threads)


@tables_group.command("dump")
@click.option("--cards", type=click.IntRange(5, 7), default=7, show_default=True, metavar="5|6|7", help="Hand size.")
def dump_command(cards: int) -> None:
    """List the suit-normalized hands from weakest to strongest, separated by tabs."""
    hands = normalized_hands(cards)
    sys.stdout.write("cards\tposition\ttype\tbest\n")
    for hand in hands:
        best = get_max(hand)
        sys.stdout.write(f"{format_cards(hand)}\t{get_win_position(hand)}\t{type_name(best.type)}\t{best}\n")
    sys.stdout.flush()  # At this point a closed pipe can still end quietly.
