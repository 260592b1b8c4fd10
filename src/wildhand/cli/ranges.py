"""`wildhand range`."""

import click

from wildhand import Game, Range
from wildhand.cli.arguments import (
    game_options,
    json_option,
)
from wildhand.cli.grid import show_range_grid
from wildhand.cli.output import deck_in_words, show, show_json
from wildhand.json_forms import range_document


@click.command("range")
@click.argument("words", nargs=-1, required=True, metavar="TEXT")
@game_options(jokers=0)
@json_option
def range_command(words: tuple[str, ...], game: Game, as_json: bool) -> None:
    """Show the hands of a hold'em range, such as QQ+,AKs:0.5 or 15%."""
    hands = Range(" ".join(words), game)
    if as_json:
        show_json(range_document(hands))
        return
    show(f"Range: {hands}   Game: {deck_in_words(game)}")
    show_range_grid(hands, game)
    show(
        f"{len(hands):,} combination{'s' * (len(hands) != 1)}, with a weight of {sum(dict(hands).values()):,.6g} in all"
    )
