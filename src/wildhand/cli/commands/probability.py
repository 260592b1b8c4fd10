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
from wildhand.odds.probability import FORMULAS
from wildhand.operations.odds import find_probability


@click.command("probability", cls=CardCommand)
@click.argument("hole", nargs=-1, required=True)
@board_option
@jokers_option(2)
@click.option("--exact", is_flag=True, help="Count every deal. The tables are within 0.01 of that.")
@click.option("--formula", type=click.Choice(FORMULAS), default="tables", help="Or that Java library's own score.")
@json_option
def probability_command(
    hole: tuple[str, ...], board: str, jokers: int, exact: bool, formula: str, as_json: bool
) -> None:
    """Show the chance that two HOLE cards beat one unknown hand."""
    own = " ".join(hole)
    answer = find_probability(own, board, jokers, exact, formula)
    if as_json:
        show_json(answer.document())
        return
    show_spot(Game(jokers=jokers), hole=parse_cards(own), board=parse_cards(board))
    method = "exact"
    if not exact:
        source = "from the tables" if formula == "tables" else f"the score of {formula}"
        method = f"{source}; exactly {find_probability(own, board, jokers, True, 'tables').result:.4f}"
    show(f"Against one unknown hand: {answer.result:.4f} ({method})")
