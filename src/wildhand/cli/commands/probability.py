"""`wildhand probability`."""

import click

from wildhand import Game, parse_cards
from wildhand.cli.arguments import (
    CardCommand,
    board_option,
    jokers_option,
    json_option,
)
from wildhand.cli.reports.output import show, show_json, show_spot
from wildhand.operations.odds import find_probability


@click.command("probability", cls=CardCommand)
@click.argument("hole", nargs=-1, required=True)
@board_option
@jokers_option(2)
@click.option("--exact", is_flag=True, help="Give only the exact figure. The estimate is often far off.")
@json_option
def probability_command(hole: tuple[str, ...], board: str, jokers: int, exact: bool, as_json: bool) -> None:
    """Show the chance that two HOLE cards beat one unknown hand."""
    own = " ".join(hole)
    answer = find_probability(own, board, jokers, exact)
    if as_json:
        show_json(answer.document())
        return
    show_spot(Game(jokers=jokers), hole=parse_cards(own), board=parse_cards(board))
    method = "exact" if exact else f"an estimate; exactly {find_probability(own, board, jokers, True).result:.4f}"
    show(f"Against one unknown hand: {answer.result:.4f} ({method})")
