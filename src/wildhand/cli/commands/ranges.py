"""`wildhand range`."""

from math import ceil
from typing import Any

import click
from rich.text import Text

from wildhand import Game, Range
from wildhand.cli.arguments import CardCommand, game_options, json_option
from wildhand.cli.reports.grid import show_range_grid
from wildhand.cli.reports.output import (
    category_in_words,
    coloured,
    deck_in_words,
    new_table,
    show,
    show_json,
    terminal_width,
)
from wildhand.cli.request_options import request_options
from wildhand.operations.ranges import RangeRequest, describe_range, with_hands_listed
from wildhand.ranges.range import short_text, total_weight
from wildhand.rules.categories import DRAWS
from wildhand.support.plurals import counted

_BAR_WIDTH = 36


@click.command("range", cls=CardCommand)
@click.argument("words", nargs=-1, metavar="TEXT")
@click.option("--file", type=click.Path(exists=True, dir_okay=False), help="Read range text, or MonkerSolver's .rng.")
@request_options(RangeRequest, without="range paint")
@game_options(jokers=0)
@json_option
def range_command(words: tuple[str, ...], file: str | None, fields: dict[str, Any], game: Game, as_json: bool) -> None:
    """Show the hands of a range, such as QQ+,AKs:0.5 or 15%.

    With --board it shows what they have made, and with --flops how often they flop each category.
    """
    if bool(words) == (file is not None):
        raise click.UsageError("give the range's TEXT or --file, and not both")
    if "dead" in fields and "board" not in fields:
        raise click.UsageError("--dead goes with --board")
    hands = Range(" ".join(words), game) if file is None else Range.read(file, game)
    answer = describe_range(RangeRequest(range=hands, game=game, **fields))
    if as_json:
        show_json(with_hands_listed(answer))
        return
    show(f"Range: {short_text(hands)}   Game: {deck_in_words(game)}")
    if game.hole_size == 2:
        show_range_grid(hands, game)
    show(f"{counted(len(hands), 'combination')}, with a weight of {total_weight(hands):,.10g} in all")
    _, board, live, categories, flops = answer.result
    if categories is not None:
        show("")
        show(Text.assemble("On ", coloured(board), f", which leaves {counted(len(live), 'combination')}"))
        shares = {name: part["share"] for name, part in categories.items()}
        _show_shares(shares, {name: f"{part['combinations']:,}" for name, part in categories.items()})
    if flops is not None:
        show("\nOver every flop")
        _show_shares(flops, {})


def _show_shares(shares: dict[str, float], counts: dict[str, str]) -> None:
    table = new_table("Category", *(["Hands"] if counts else []), "Share", "", numbers=("Hands", "Share"))
    room = max(0, min(_BAR_WIDTH, terminal_width() - 42))
    for name, share in shares.items():
        bar = Text("#" * ceil(room * share - 1e-9), "blue" if name in DRAWS else "green")
        cells = [counts[name], f"{share:.1%}"] if counts else [f"{share:.2%}" if share >= 0.00005 else "<0.01%"]
        table.add_row(category_in_words(name).capitalize(), *cells, bar)
    show(table)
