"""`wildhand probability`."""

import click

from wildhand import Game, hand_probability, parse_cards
from wildhand.cli.arguments import (
    CardCommand,
    board_option,
    jokers_option,
    json_option,
)
from wildhand.cli.reports.output import show, show_json, show_spot
from wildhand.operations.json_forms import probability_document


@click.command("probability", cls=CardCommand)
@click.argument("hole", nargs=-1, required=True)
@board_option
@jokers_option(2)
@click.option("--exact", is_flag=True, help="Give only the exact figure. The estimate is often far off.")
@json_option
def probability_command(hole: tuple[str, ...], board: str, jokers: int, exact: bool, as_json: bool) -> None:
    """Show the chance that two HOLE cards beat one unknown hand."""
    own = " ".join(hole)
    probability = hand_probability(own, board, jokers=jokers, exact=exact)
    if as_json:
        show_json(probability_document(probability, exact, jokers))
        return
    show_spot(Game(jokers=jokers), hole=parse_cards(own), board=parse_cards(board))
    method = "exact" if exact else f"an estimate; exactly {hand_probability(own, board, jokers=jokers, exact=True):.4f}"
    show(f"Against one unknown hand: {probability:.4f} ({method})")
