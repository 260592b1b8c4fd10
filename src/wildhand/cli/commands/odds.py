"""`wildhand odds`: its options and arguments."""

from functools import partial
from typing import Any

import click

from wildhand import Game
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards
from wildhand.cli.arguments import (
    CardCommand,
    bets_option,
    boards_options,
    cards_option,
    dead_money_option,
    game_options,
    given_boards,
    group_hands,
    is_one_card,
    json_option,
    seat_or_fold,
    threads_option,
)
from wildhand.cli.cluster import cluster_executor
from wildhand.cli.commands.files import (
    FILE_OPTIONS,
    INPUT_FILE,
    bets_column_option,
    file_options,
    refuse_without_bets,
    run_job,
)
from wildhand.cli.reports.odds_report import Additions, show_by_hand, show_odds
from wildhand.hand_files.odds_job import odds_job
from wildhand.operations.boards import board_arguments
from wildhand.operations.forms.effort import Allowance, Effort
from wildhand.operations.odds import Situation
from wildhand.rules.game import suit_hands


@click.command("odds", cls=CardCommand)
@click.argument("words", nargs=-1, metavar="PLAYER...")
@boards_options
@cards_option("--dead", "Cards that are out of the deck.")
@bets_option
@dead_money_option
@game_options(jokers=0)
@click.option("--opponents", type=click.IntRange(0, 100), metavar="N", help="Add random hands; 1 for a lone PLAYER.")
@click.option("--method", type=click.Choice(["auto", "exact", "sample"]), default="auto", show_default=True)
@click.option("--trials", type=click.IntRange(1), metavar="N", help="Sample this many deals.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat a sample.")
@click.option("--detail", is_flag=True, help="Add each player's hand types, and who wins together.")
@click.option("--grid", is_flag=True, help="Map the first of two players' exact equity, hand by hand.")
@click.option("--outs", is_flag=True, help="Add the next cards that win or split each pot, for exact hands.")
@click.option("--by-card", is_flag=True, help="Add a map of the first player's equity after each next card.")
@click.option("--graph", is_flag=True, help="Add how equity is spread over each of two ranges.")
@click.option("--file", type=INPUT_FILE, help="Read spots from CSV or TSV: player1, player2, ..., board, dead.")
@file_options
@bets_column_option
@click.option("--dead-column", "dead_columns", multiple=True, metavar="NAME", help="Cards that are out of the deck.")
@click.option("--scheduler", metavar="ADDRESS", help="Share a file's spots out over a Dask cluster.")
@threads_option
@json_option
def odds_command(
    words: tuple[str, ...],
    board: tuple[str, ...],
    runs: int,
    dead: str,
    game: Game,
    opponents: int | None,
    grid: bool,
    file: str | None,
    scheduler: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Show how often each PLAYER wins and ties.

    A player is cards (AhKh), cards with * for each unknown one (As*), random, or a range (QQ+,AKs; in Omaha AA,KK$ds).
    With --bets, - has folded.
    """
    streaming = {name: options.pop(name) for name in (*FILE_OPTIONS, "dead_columns")}
    additions = Additions(*map(options.pop, Additions._fields))
    effort = Effort(options["method"], options["trials"], seed=options["seed"])
    money = {} if options["dead_money"] is None else {"dead_money": options["dead_money"]}
    if file is not None:
        if words or any(board) or dead or grid or any(additions) or options.pop("detail") or options["bets"]:
            raise click.UsageError(
                "--file gives the players, board and dead cards, and with --bets-column the bets; it has no --grid,"
                " --detail, --outs, --by-card or --graph"
            )
        refuse_without_bets(money, streaming["bets_columns"], "--bets-column")
        effort.limits()  # Options that clash are refused once, and not as each row's fault.
        seed, given = options.pop("seed"), {name: value for name, value in options.items() if value is not None}
        with cluster_executor(scheduler) as executor:
            start = partial(
                odds_job, executor=executor, seed=seed, opponents=opponents, options={**given, "game": game}
            )
            run_job(start, file, as_json=as_json, runs=runs, **streaming)
        return
    if scheduler or any(streaming.values()):
        raise click.UsageError(
            "-o, --keep-going, --encoding, --ids, --scheduler and the options for columns go with --file"
        )
    if not words:
        raise click.UsageError("give the players, or --file")
    players = group_hands(_joined_ranges(words), game, _is_part_of_a_hand)
    players += ["random"] * (int(len(players) == 1) if opponents is None else opponents)
    *players, dead = suit_hands([*players, dead], game)
    seats = [seat_or_fold(player) for player in players]
    refuse_without_bets(money, options["bets"], "--bets")
    single, several = board_arguments(given_boards(board, runs, game))
    situation = Situation(seats, single, dead, game, options["bets"], several, **money)
    if several and (grid or any(additions)):
        raise click.UsageError("--grid, --outs, --by-card and --graph are for one board, run once")
    if additions.graph and (len(seats) != 2 or None in seats):
        raise click.UsageError("--graph is for two players")
    if grid:
        sampled = effort.method == "sample" or effort.trials
        if len(players) != 2 or sampled or options["detail"] or options["bets"] or any(additions):
            raise click.UsageError("--grid is exact, for two players; it cannot go with sampling, --bets or additions")
        show_by_hand(players, single or "", dead, game, as_json)
    else:
        show_odds(situation, effort, Allowance(threads=options["threads"]), options["detail"], additions, as_json)


def _joined_ranges(words: tuple[str, ...]) -> list[str]:
    """An unquoted `QQ+, AKs` is one range, which the shell has cut at the space."""
    joined: list[str] = []
    for word in words:
        if joined and joined[-1].endswith(",") and not count_cards(joined[-1]):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _is_part_of_a_hand(word: str) -> bool:
    return with_stars(word) == "*" or (is_one_card(word) and word.upper() != "JK")  # JK is king-jack.
