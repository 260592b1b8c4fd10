"""`wildhand icm`."""

from itertools import pairwise
from typing import Any

import click

from wildhand.cli.arguments import CardCommand, json_option
from wildhand.cli.reports.output import hint, new_table, show, show_json
from wildhand.cli.request_options import request_options
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.operations.amounts import typed_amount, typed_amounts
from wildhand.operations.tournament import IcmRequest, value_stacks


@click.command("icm", cls=CardCommand)
@click.argument("words", nargs=-1, required=True, metavar="STACK...")
@request_options(IcmRequest, without="stacks")
@json_option
def icm_command(words: tuple[str, ...], fields: dict[str, Any], as_json: bool) -> None:
    """Show each STACK's expected prize in a tournament, by ICM."""
    # Among several words a comma could only mark thousands, which would be read as more players.
    stacks = typed_amounts(words[0], "stacks") if len(words) == 1 else [typed_amount(word, "stacks") for word in words]
    prizes = fields["prizes"]
    for higher, lower in pairwise(prizes):
        if higher < lower:
            raise GameError(Message("prizes_rise", "prizes", higher=str(higher), lower=str(lower)))
    answer = value_stacks(IcmRequest(stacks=[*stacks], **fields))
    if len(prizes) == 1 and len(stacks) > 2:
        hint(f"there is one prize and {len(stacks)} stacks; put commas between several prizes")
    if as_json:
        show_json(answer.document())
        return
    chips, pool = sum(stacks) or 1, sum(answer.result) or 1
    headers = "Seat", "Stack", "Of the chips", "Value", "Of the prizes"
    table = new_table(*headers, numbers=headers)
    for seat, (stack, value) in enumerate(zip(stacks, answer.result, strict=True), 1):
        table.add_row(str(seat), f"{stack:,}", f"{stack / chips:.2%}", f"{value:,.2f}", f"{value / pool:.2%}")
    show("Prizes: " + "; ".join(f"{prize:,}" for prize in prizes))
    show(table)
