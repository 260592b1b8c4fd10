"""`wildhand best`."""

from typing import Any

import click

from wildhand import Game, parse_cards
from wildhand.cli.arguments import CardCommand, game_options, json_option, language_option
from wildhand.cli.reports.output import five_cards, hint, show, show_json, show_spot
from wildhand.cli.request_options import request_options
from wildhand.hand_files.likely_games import likelier_game
from wildhand.operations.ranking import HandRequest, best_hand
from wildhand.rules.game import suit_hands


@click.command("best", cls=CardCommand)
@click.argument("cards", nargs=-1, required=True)
@request_options(HandRequest, without="cards")
@game_options(jokers=2)
@language_option
@json_option
def best_command(cards: tuple[str, ...], fields: dict[str, Any], game: Game, language: str, as_json: bool) -> None:
    """Show the best five of CARDS and the board."""
    board = fields.get("board", "")
    own, _ = suit_hands([" ".join(cards), board], game)
    sides = best_hand(HandRequest(cards=own, game=game, language=language, **fields))
    if advice := likelier_game(game, len(parse_cards(own) + parse_cards(board))):
        hint(advice)
    if as_json:
        show_json(sides.document())
        return
    show_spot(game, cards=parse_cards(own), board=parse_cards(board))
    for each in sides.result:
        if each is None:
            show("No low")
        else:
            show(
                f"{each.describe(language)}:", five_cards(each), f"  strength {each.strength}" if each.strength else ""
            )
