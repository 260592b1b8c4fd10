"""`wildhand showdown`."""

import os
from functools import partial
from typing import Any

import click
from click.core import ParameterSource

from wildhand import Game
from wildhand.cli.arguments import (
    CardCommand,
    boards_options,
    game_options,
    given_boards,
    group_hands,
    json_option,
    language_option,
    seat_or_fold,
)
from wildhand.cli.commands.files import INPUT_FILE, bets_column_option, file_options, refuse_without_bets, run_job
from wildhand.cli.reports.output import show_json
from wildhand.cli.reports.showdown_report import show_showdown
from wildhand.cli.request_options import request_options
from wildhand.hand_files.showdown_job import showdown_job
from wildhand.operations.boards import board_arguments
from wildhand.operations.showdown import TableRequest, settle_table
from wildhand.rules.game import suit_hands
from wildhand.support.options import whole_number


@click.command("showdown", cls=CardCommand)
@click.argument("hands", nargs=-1, metavar="HAND HAND...")
@boards_options
@request_options(TableRequest, without="hands board boards button")
@click.option("--button", type=int, metavar="SEAT", help="From 1. Odd chips start from the seat after it.")
@game_options(jokers=2)
@click.option("--file", type=INPUT_FILE, help="Read a table from each line, or from player1, player2, ..., board.")
@file_options
@bets_column_option
@language_option
@json_option
def showdown_command(
    hands: tuple[str, ...],
    board: tuple[str, ...],
    runs: int,
    fields: dict[str, Any],
    button: int | None,
    game: Game,
    file: str | None,
    language: str,
    as_json: bool,
    **options: Any,
) -> None:
    """Show each HAND's best five, and who wins.

    With --bets it shows who is paid what. A HAND of - has folded.
    """
    bets = fields.pop("bets", None)  # The other fields are the rules for pots.
    variant_named = click.get_current_context().get_parameter_source("variant") is not ParameterSource.DEFAULT
    if file is not None:
        if hands or any(board) or bets or button is not None:
            raise click.UsageError(
                "--file gives the hands, the board and with --bets-column the bets; it has no --button"
            )
        refuse_without_bets(fields, options["bets_columns"], "--bets-column")
        start = partial(
            showdown_job,
            game=game,
            language=language,
            rules=fields,
            variant_named=variant_named,
            look_ahead=os.path.isfile(file),
        )
        run_job(start, file, as_json=as_json, runs=runs, **options)
        return
    if any(options.values()):
        raise click.UsageError("-o, --keep-going, --encoding, --ids and the options for columns go with --file")
    refuse_without_bets(fields, bets, "--bets")
    holes = suit_hands([seat_or_fold(hand) or "" for hand in group_hands(hands, game)], game)
    if len(holes) < 2:
        raise click.UsageError("a showdown needs two hands or more, or --file")
    if button is not None:
        fields["button"] = whole_number("--button", button, 1, len(holes)) - 1
    boards = given_boards(board, runs, game)
    single, several = board_arguments(boards)
    fields |= {"game": game, "language": language, "variant_named": variant_named}
    answer = settle_table(TableRequest(hands=[*holes], board=single, boards=several, bets=bets, **fields))
    if as_json:
        show_json(answer.document())
    else:
        show_showdown(answer.result, holes, boards, game, language)
