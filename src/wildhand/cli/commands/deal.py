"""`wildhand deal`: its options and questions."""

import click

from wildhand import Game
from wildhand.cli.arguments import game_options, json_option, language_option
from wildhand.cli.prompts import PlayerCount, given_or_asked
from wildhand.dealing.hands import MOST_CARDS, most_players
from wildhand.rules.game import deck_ids, structure_of

_DECKS = click.IntRange(1)


@click.command("deal")
@click.option("--shoe", "decks", type=_DECKS, metavar="DECKS", help="Default: 1.")
@click.option(
    "--cards", type=click.IntRange(1, 52), metavar="N", help="In a hand, up to 52. Default: 5, or the game's own."
)
@click.option("--players", type=PlayerCount(), metavar="N|max", help="Default: max.")
@game_options(jokers=0)
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat a deal.")
@click.option("--stats/--no-stats", default=None, help="Add hand types, the full ranking and timings.")
@language_option
@json_option
def deal_command(
    decks: int | None,
    cards: int | None,
    players: int | None,
    game: Game,
    seed: int | None,
    stats: bool | None,
    language: str,
    as_json: bool,
) -> None:
    """Deal hands from a shoe, and show the best and the worst.

    On a terminal it asks for the shoe, cards, players and statistics if they are left out.
    """
    from wildhand.cli.reports import deal_report  # It imports NumPy, which most commands do without.

    structure = structure_of(game)
    if structure.has_plays:
        raise click.UsageError(f"deal ranks hands without a board, and {structure.title} needs one")
    shoe = given_or_asked(decks, "Decks in the shoe", "1 or more", _DECKS, "1")
    fewest, largest = structure.hand_sizes[0], min(52, len(deck_ids(game)), structure.hand_sizes[-1])
    span = f"{fewest} to {largest}" if fewest < largest else str(fewest)
    if cards is not None and cards not in structure.hand_sizes:
        raise click.UsageError(f"--cards: a hand of this game has {span} cards, not {cards}")
    usual = str(max(fewest, game.hole_size))
    size = given_or_asked(cards, f"Cards in a hand ({span})", span, click.IntRange(fewest, largest), usual)
    most = most_players(size, shoe, game)
    allowed = min(most, MOST_CARDS // size)
    count = given_or_asked(
        players, f"Players (at most {allowed})", f"1 to {allowed}, or max", PlayerCount(allowed), "max"
    )
    stats = given_or_asked(stats, "Show statistics? (y/n)", "y or n", click.BOOL, "n")
    # `most` is zero if a hand is larger than the deck; dealing one hand then says so.
    dealt = deal_report.deal_and_rank(count or most or 1, size, shoe, game, seed, language)
    (deal_report.show_as_json if as_json else deal_report.show_as_text)(dealt, bool(stats))
