"""`wildhand best`."""

import click

from wildhand import Game, parse_cards
from wildhand.cli.arguments import (
    CardCommand,
    board_option,
    game_options,
    json_option,
    language_option,
    partial_option,
)
from wildhand.cli.reports.output import five_cards, hint, show, show_json, show_spot
from wildhand.hand_files.likely_games import likelier_game
from wildhand.operations.ranking import best_hand
from wildhand.rules.game import suit_hands


@click.command("best", cls=CardCommand)
@click.argument("cards", nargs=-1, required=True)
@board_option
@game_options(jokers=2)
@partial_option
@language_option
@json_option
def best_command(cards: tuple[str, ...], board: str, game: Game, partial: bool, language: str, as_json: bool) -> None:
    """Show the best five of CARDS and the board."""
    own, _ = suit_hands([" ".join(cards), board], game)
    sides = best_hand(own, board, game, partial, language)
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
