"""`wildhand showdown`."""

import os
from functools import partial
from typing import Any

import click
from rich.table import Table
from rich.text import Text

from wildhand import Game, Showdown, parse_cards
from wildhand.cli.arguments import (
    CardCommand,
    bets_option,
    board_option,
    game_options,
    group_hands,
    json_option,
    language_option,
    seat_or_fold,
)
from wildhand.cli.commands.files import INPUT_FILE, file_options, run_job
from wildhand.cli.commands.ranking import warn_of_a_likelier_game
from wildhand.cli.reports.output import coloured, five_cards, new_table, show, show_json, show_spot
from wildhand.hand_files.showdown_job import showdown_job
from wildhand.operations.ranking import settle_table
from wildhand.ranking.showdown import Pot, outcome_in_words
from wildhand.support.options import whole_number


@click.command("showdown", cls=CardCommand)
@click.argument("hands", nargs=-1, metavar="HAND HAND...")
@board_option
@bets_option
@click.option("--button", type=int, metavar="SEAT", help="From 1. Odd chips start from the seat after it.")
@game_options(jokers=2)
@click.option("--file", type=INPUT_FILE, help="Read a table from each line, or from player1, player2, ..., board.")
@file_options
@language_option
@json_option
def showdown_command(
    hands: tuple[str, ...],
    board: str,
    bets: list[int] | None,
    button: int | None,
    game: Game,
    file: str | None,
    language: str,
    as_json: bool,
    **streaming: Any,
) -> None:
    """Show each HAND's best five, and who wins.

    With --bets it shows who is paid what. A HAND of - has folded.
    """
    if file is not None:
        if hands or board or bets or button is not None:
            raise click.UsageError("--file gives the hands and the board, and has no --bets or --button")
        start = partial(showdown_job, game=game, language=language, look_ahead=os.path.isfile(file))
        run_job(start, file, as_json=as_json, **streaming)
        return
    if any(streaming.values()):
        raise click.UsageError("-o, --keep-going, --encoding, --ids and the options for columns go with --file")
    holes = [seat_or_fold(hand) or "" for hand in group_hands(hands, game)]
    if len(holes) < 2:
        raise click.UsageError("a showdown needs two hands or more, or --file")
    if button is not None:
        button = whole_number("--button", button, 1, len(holes)) - 1
    answer = settle_table(holes, board, game, language, bets, button)
    warn_of_a_likelier_game(holes, board, game)
    if as_json:
        show_json(answer.document())
        return
    result = answer.result
    show_spot(game, board=parse_cards(board))
    show(_seats_table(result, holes, language))
    if result.pots:
        show("")
        show(_pots_table(result.pots))


def _seats_table(result: Showdown, holes: list[str], language: str) -> Table:
    more = ["Low"] * bool(result.lows) + ["Paid"] * bool(result.payouts)
    table = new_table("Seat", "Cards", "Best five", "Hand", "Strength", *more, "", numbers=("Seat", "Strength", "Paid"))
    for seat, (hole, hand, words) in enumerate(zip(holes, result.hands, result.descriptions(language), strict=True)):
        cells: list[Text | str] = [coloured(parse_cards(hole)) or "folded"]
        cells += [five_cards(hand), words or "", str(hand.strength or "")] if hand else [""] * 3
        cells += [five_cards(low) if (low := result.lows[seat]) else "none" * bool(hand)] if result.lows else []
        cells += [f"{result.payouts[seat]:,}"] if result.payouts else []
        outcome = outcome_in_words(result, seat)
        table.add_row(str(seat + 1), *cells, outcome, style="bold" if outcome else None)
    return table


def _pots_table(pots: tuple[Pot, ...]) -> Table:
    table = new_table("Pot", "Chips", "Seats", "Paid", numbers=["Chips"])
    for number, pot in enumerate(pots):
        paid = "; ".join(f"{chips:,} to seat {seat + 1}" for seat, chips in enumerate(pot.payouts) if chips)
        seats = ", ".join(str(seat + 1) for seat in pot.seats)
        table.add_row(f"Side {number}" if number else "Main", f"{pot.amount:,}", seats, paid)
    return table
