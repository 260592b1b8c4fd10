"""`wildhand probability`."""

from dataclasses import replace
from typing import Any

import click

from wildhand import Game, parse_cards
from wildhand.cli.arguments import CardCommand, json_option
from wildhand.cli.reports.output import show, show_json, show_spot
from wildhand.cli.request_options import request_options
from wildhand.operations.probability import ProbabilityRequest, find_probability


@click.command("probability", cls=CardCommand)
@click.argument("hole", nargs=-1, required=True)
@request_options(ProbabilityRequest, without="hole")
@json_option
def probability_command(hole: tuple[str, ...], fields: dict[str, Any], as_json: bool) -> None:
    """Show the chance that two HOLE cards beat one unknown hand."""
    request = ProbabilityRequest(hole=" ".join(hole), game=Game(jokers=2), **fields)
    answer = find_probability(request)
    if as_json:
        show_json(answer.document())
        return
    show_spot(request.game, hole=parse_cards(request.hole), board=parse_cards(request.board or ""))
    method = "exact"
    if not request.exact:
        source = "from the tables" if request.formula == "tables" else f"the score of {request.formula}"
        method = f"{source}; exactly {find_probability(replace(request, exact=True, formula='tables')).result:.4f}"
    show(f"Against one unknown hand: {answer.result:.4f} ({method})")
