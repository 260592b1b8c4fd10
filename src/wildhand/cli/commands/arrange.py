"""`wildhand arrange`."""

from typing import Any

import click
from rich.text import Text

from wildhand import Game
from wildhand.arranging.arrangement import ROW_NAMES
from wildhand.cli.arguments import game_options, json_option, language_option
from wildhand.cli.reports.output import coloured, deck_in_words, new_table, show, show_json
from wildhand.cli.request_options import request_options
from wildhand.operations.arranging import ArrangeRequest, find_arrangements, most_valuable_first

_SETTINGS_SHOWN = 5


@click.command("arrange")
@click.argument("cards", nargs=-1, required=True)
@request_options(ArrangeRequest, without="cards")
@game_options(jokers=2)
@click.option("--all", "every", is_flag=True, help=f"Show more than the best {_SETTINGS_SHOWN}.")
@language_option
@json_option
def arrange_command(
    cards: tuple[str, ...], fields: dict[str, Any], game: Game, every: bool, language: str, as_json: bool
) -> None:
    """Set 13 or 7 CARDS in rows.

    It shows first the settings that expect to win the most rows. JSON has each legal one that no other beats in one row
    without losing in another. Thirteen cards are for Chinese poker. Seven are for pai gow poker, whose usual rules are
    --jokers 1 --wild bug --wheel second.
    """
    answer = find_arrangements(ArrangeRequest(cards=" ".join(cards), game=game, language=language, **fields))
    if as_json:
        show_json(answer.document())
        return
    settings = most_valuable_first(answer.result)
    table = new_table(*ROW_NAMES[len(settings[0].rows)], "Value", numbers=["Value"])
    for each in settings if every else settings[:_SETTINGS_SHOWN]:
        rows = zip(each.rows, each.descriptions(language), strict=True)
        cells = (Text.assemble(coloured(row), "  ", (words, "dim")) for row, words in rows)
        table.add_row(*cells, f"{each.value:+z.2f}")
    show(table)
    show(f"Values are against a hand from this deck: {deck_in_words(game).partition(', ')[2]}")
    if not every and len(settings) > _SETTINGS_SHOWN:
        show(f"--all shows {len(settings) - _SETTINGS_SHOWN:,} more")
