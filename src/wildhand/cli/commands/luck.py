"""`wildhand luck`."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

import click

from wildhand import HistoryError
from wildhand.cli.arguments import json_option
from wildhand.cli.commands.files import encoding_option, unwinding_on_signals
from wildhand.cli.reports import luck_report
from wildhand.cli.reports.luck_report import names_in_words
from wildhand.cli.reports.output import in_command_words, missing_extra, progress_bar, show, show_json, warn
from wildhand.errors import message_of
from wildhand.hand_files.writing import finished_output, write_csv
from wildhand.histories.files import files_in
from wildhand.histories.luck import MOST_SKIPPED, LuckCount, Result
from wildhand.histories.reading import hands_in, loses_hands
from wildhand.support.atomic_files import draft_of
from wildhand.support.plurals import counted

_REASONS_SHOWN = 5
_HANDS_AT_ONCE = 500
_OUTPUT = click.Path(dir_okay=False)

Keep = Callable[[Result], object]


class _Skipped:
    """The reasons of lost hands come before those of files that have none."""

    def __init__(self, count: LuckCount) -> None:
        self.count, self.errors = count, 0
        self.first: list[HistoryError] = []

    def add(self, error: HistoryError) -> None:
        self.errors += 1
        self.count.skipped += loses_hands(error)
        self.first = sorted([*self.first, error], key=loses_hands, reverse=True)[:_REASONS_SHOWN]

    def report(self) -> None:
        if self.errors:
            first = f"; the first {_REASONS_SHOWN}" if self.errors > _REASONS_SHOWN else ""
            warn(f"skipped {self.errors:,} {'hand or file' if self.errors == 1 else 'hands or files'}{first}:")
        for error in self.first:
            warn(" ".join(in_command_words(message_of(error)).splitlines()))


@click.command("luck")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True), metavar="PATH...")
@click.option("--player", metavar="NAME", help="Default: the hero, who is each file's owner.")
@click.option("-o", "--output", type=_OUTPUT, metavar="HANDS.csv", help="Write a row for each hand.")
@click.option("--plot", type=_OUTPUT, metavar="FILE", help="Draw the running totals, as PNG, SVG or PDF.")
@encoding_option
@json_option
def luck_command(
    paths: tuple[str, ...],
    player: str | None,
    output: str | None,
    plot: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Show your winnings without the luck of all-ins.

    A PATH is a hand history, a folder of them or an archive. They may be from PokerStars, GGPoker, CoinPoker,
    888poker, partypoker, Winamax, Ignition, iPoker or PokerNow; or be PHH or Open Hand History.
    """
    _refuse_to_replace(paths, [*filter(None, (output, plot))])
    count = LuckCount(player)
    skipped = _Skipped(count)
    with unwinding_on_signals(), ExitStack() as outputs:
        keepers = [outputs.enter_context(_plotting(plot, count))] if plot else []
        keepers += [outputs.enter_context(_writing_rows(output))] if output else []
        with progress_bar() as bars:
            task = bars.add_task("Reading", total=None)
            for number, result in enumerate(count.results(hands_in(paths, encoding, skipped.add)), 1):
                if result:
                    for keep in keepers:
                        keep(result)
                if number % _HANDS_AT_ONCE == 0:
                    bars.update(task, description=counted(number, "hand"))
        skipped.report()
        if not count.totals:
            raise click.ClickException(_why_nothing_counts(count))
    whose = f"{'Hero' if player is None else 'Player'}: {names_in_words(count)}"
    if count.repeats:
        whose += f"; {counted(count.repeats, 'hand')} came again, and counted once"
    if as_json:
        click.echo(whose, err=True)
        show_json(luck_report.luck_document(count))
    else:
        show(whose)
        luck_report.show_luck(count)
    if count.has_skipped_too_many:
        raise click.ClickException(
            f"over {MOST_SKIPPED:.0%} of the hands could not be read, so the totals may be far off"
        )


def _refuse_to_replace(paths: Iterable[str], targets: list[str]) -> None:
    """A link or a folder may lead to a target under another name."""
    if len({*map(os.path.realpath, targets)}) < len(targets):
        raise click.UsageError("-o and --plot name the same file")
    for target in filter(os.path.isfile, targets):
        files = (file for path in paths for file in files_in(path) if os.path.exists(file))
        if any(os.path.samefile(target, file) for file in files):
            raise click.UsageError(f"{target} is one of the files that are read, so nothing may be written to it")


def _why_nothing_counts(count: LuckCount) -> str:
    if not count.names:
        return "no hand was read"
    cause = "no hand has a hero" if count.player is None else f"{count.player} is dealt into no hand"
    return f"{cause}; pass --player with a name, such as {names_in_words(count)}"


@contextmanager
def _writing_rows(path: str) -> Iterator[Keep]:
    rows: list[tuple[str, ...]] = [luck_report.COLUMNS]

    def keep(result: Result) -> None:
        if len(rows) == _HANDS_AT_ONCE:
            write_csv(file, [*zip(*rows, strict=True)])
            rows.clear()
        rows.append(luck_report.cells_of(result))

    with finished_output(path) as file:
        yield keep
        write_csv(file, [*zip(*rows, strict=True)])


@contextmanager
def _plotting(path: str, count: LuckCount) -> Iterator[Keep]:
    """All that can be refused is refused before the hands are read."""
    try:
        from wildhand.cli.reports.luck_plot import FORMATS, LuckPlot
    except ImportError:
        raise missing_extra("--plot", "plot", "matplotlib") from None
    form, plot = os.path.splitext(path)[1][1:].lower(), LuckPlot()
    if form not in FORMATS:
        raise click.UsageError(f"--plot: end the file's name with one of {', '.join(sorted(FORMATS))}")
    with draft_of(path, "xb") as file:
        yield plot.add
        plot.draw(file, form, names_in_words(count)[:100])
