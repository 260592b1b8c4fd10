"""`wildhand showdown`."""

import os
from functools import partial
from typing import Any

import click
from click.core import ParameterSource

from wildhand import Game
from wildhand.cli.arguments import (
    CardCommand,
    amount_option,
    bets_option,
    boards_options,
    dead_money_option,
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
from wildhand.hand_files.showdown_job import showdown_job
from wildhand.operations.boards import board_arguments
from wildhand.operations.ranking import settle_table
from wildhand.rules.game import suit_hands
from wildhand.support.options import whole_number

_POT_RULES = ("dead_money", "rake", "chip", "odd_chips")


@click.command("showdown", cls=CardCommand)
@click.argument("hands", nargs=-1, metavar="HAND HAND...")
@boards_options
@bets_option
@dead_money_option
@amount_option("--rake", "What the house takes, from the main pot first.")
@amount_option("--chip", "The smallest unit. Default: 1, or 0.01 if an amount has a point or a currency's sign.")
@click.option("--odd-chips", type=click.Choice(["seat", "suit"]), help="Who gets them first. Default: by seat.")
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
    bets = options.pop("bets")
    rules = {name: value for name in _POT_RULES if (value := options.pop(name)) is not None}
    variant_named = click.get_current_context().get_parameter_source("variant") is not ParameterSource.DEFAULT
    if file is not None:
        if hands or any(board) or bets or button is not None:
            raise click.UsageError(
                "--file gives the hands, the board and with --bets-column the bets; it has no --button"
            )
        refuse_without_bets(rules, options["bets_columns"], "--bets-column")
        start = partial(
            showdown_job,
            game=game,
            language=language,
            rules=rules,
            variant_named=variant_named,
            look_ahead=os.path.isfile(file),
        )
        run_job(start, file, as_json=as_json, runs=runs, **options)
        return
    if any(options.values()):
        raise click.UsageError("-o, --keep-going, --encoding, --ids and the options for columns go with --file")
    refuse_without_bets(rules, bets, "--bets")
    holes = suit_hands([seat_or_fold(hand) or "" for hand in group_hands(hands, game)], game)
    if len(holes) < 2:
        raise click.UsageError("a showdown needs two hands or more, or --file")
    if button is not None:
        rules["button"] = whole_number("--button", button, 1, len(holes)) - 1
    boards = given_boards(board, runs, game)
    answer = settle_table(holes, *board_arguments(boards), game, language, variant_named, bets=bets, **rules)
    if as_json:
        show_json(answer.document())
    else:
        show_showdown(answer.result, holes, boards, game, language)
