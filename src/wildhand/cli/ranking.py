"""`wildhand best` and `wildhand showdown`."""

import click

from wildhand import Game, get_max, parse_cards, showdown
from wildhand.cli.arguments import CardCommand, board_option, game_options, group_hands, json_option
from wildhand.cli.output import coloured, five_cards, new_table, show, show_json, show_spot, warn
from wildhand.hand_files.likely_games import likelier_game
from wildhand.json_forms import hand_document, showdown_document


def _warn_of_a_likelier_game(holes: list[str], board: str, game: Game) -> None:
    doubts = (likelier_game(game, len(parse_cards(hole)), len(parse_cards(board))) for hole in holes)
    if doubt := next(filter(None, doubts), None):
        warn(doubt)


@click.command("best", cls=CardCommand)
@click.argument("cards", nargs=-1, required=True)
@board_option
@game_options(jokers=2)
@json_option
def best_command(cards: tuple[str, ...], board: str, game: Game, as_json: bool) -> None:
    """Show the best five of CARDS and the board."""
    own = " ".join(cards)
    hand = get_max(own, board, game=game)
    _warn_of_a_likelier_game([own], board, game)
    if as_json:
        show_json(hand_document(hand))
        return
    show_spot(game, cards=parse_cards(own), board=parse_cards(board))
    show(f"{hand.description}:", five_cards(hand), f"  strength {hand.strength}")


@click.command("showdown", cls=CardCommand)
@click.argument("hands", nargs=-1, required=True, metavar="HAND HAND...")
@board_option
@game_options(jokers=2)
@json_option
def showdown_command(hands: tuple[str, ...], board: str, game: Game, as_json: bool) -> None:
    """Show each HAND's best five, and who wins."""
    holes = group_hands(hands, game)
    if len(holes) < 2:
        raise click.UsageError("a showdown needs two hands or more")
    result = showdown(holes, board, game=game)
    _warn_of_a_likelier_game(holes, board, game)
    if as_json:
        show_json(showdown_document(result))
        return
    show_spot(game, board=parse_cards(board))
    table = new_table("Seat", "Cards", "Best five", "Hand", "Strength", "", numbers=("Seat", "Strength"))
    winners = result.winners
    for seat, (hole, hand) in enumerate(zip(holes, result.hands, strict=True)):
        outcome = "" if seat not in winners else "wins" if len(winners) == 1 else "ties"
        cells = coloured(parse_cards(hole)), five_cards(hand), hand.description, str(hand.strength), outcome
        table.add_row(str(seat + 1), *cells, style="bold" if outcome else None)
    show(table)
