"""`wildhand best` and `wildhand showdown`."""

import click
from rich.text import Text

from wildhand import Game, Showdown, get_max, parse_cards, showdown
from wildhand.cli.arguments import (
    CardCommand,
    board_option,
    game_options,
    group_hands,
    json_option,
    language_option,
    partial_option,
)
from wildhand.cli.output import best_of_each_side, coloured, five_cards, new_table, show, show_json, show_spot, warn
from wildhand.hand_files.likely_games import likelier_game
from wildhand.json_forms import hand_document, low_document, showdown_document


def _warn_of_a_likelier_game(holes: list[str], board: str, game: Game) -> None:
    doubts = (likelier_game(game, len(parse_cards(hole)), len(parse_cards(board))) for hole in holes)
    if doubt := next(filter(None, doubts), None):
        warn(doubt)


@click.command("best", cls=CardCommand)
@click.argument("cards", nargs=-1, required=True)
@board_option
@game_options(jokers=2)
@partial_option
@language_option
@json_option
def best_command(cards: tuple[str, ...], board: str, game: Game, partial: bool, language: str, as_json: bool) -> None:
    """Show the best five of CARDS and the board."""
    own = " ".join(cards)
    hand = get_max(own, board, game=game, partial=partial)
    _warn_of_a_likelier_game([own], board, game)
    if as_json:
        show_json(hand_document(hand, language) | low_document(own, board, game, language))
        return
    show_spot(game, cards=parse_cards(own), board=parse_cards(board))
    for each in best_of_each_side(own, board, game):
        if each is None:
            show("No low")
        else:
            show(f"{each.describe(language)}:", five_cards(each), f"  strength {each.strength}" * bool(each.strength))


@click.command("showdown", cls=CardCommand)
@click.argument("hands", nargs=-1, required=True, metavar="HAND HAND...")
@board_option
@game_options(jokers=2)
@language_option
@json_option
def showdown_command(hands: tuple[str, ...], board: str, game: Game, language: str, as_json: bool) -> None:
    """Show each HAND's best five, and who wins."""
    holes = group_hands(hands, game)
    if len(holes) < 2:
        raise click.UsageError("a showdown needs two hands or more")
    result = showdown(holes, board, game=game)
    _warn_of_a_likelier_game(holes, board, game)
    if as_json:
        show_json(showdown_document(result, language))
        return
    show_spot(game, board=parse_cards(board))
    split = result.lows is not None
    table = new_table(
        "Seat", "Cards", "Best five", "Hand", "Strength", *["Low"] * split, "", numbers=("Seat", "Strength")
    )
    for seat, (hole, hand, words) in enumerate(zip(holes, result.hands, result.descriptions(language), strict=True)):
        cells: list[Text | str] = [coloured(parse_cards(hole)), five_cards(hand), words, str(hand.strength)]
        cells += [five_cards(low) if (low := result.lows[seat]) else "none"] if result.lows else []
        outcome = _outcome(result, seat)
        table.add_row(str(seat + 1), *cells, outcome, style="bold" if outcome else None)
    show(table)


def _outcome(result: Showdown, seat: int) -> str:
    def part(winners: tuple[int, ...]) -> str:
        return "" if seat not in winners else "wins" if len(winners) == 1 else "ties"

    if result.lows is None:
        return part(result.winners)
    if result.shares[seat] == 1:
        return "scoops"
    sides = [(part(result.winners), "high"), (part(result.low_winners or ()), "low")]
    return ", ".join(f"{verb} {side}" for verb, side in sides if verb)
