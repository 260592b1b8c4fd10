"""`wildhand odds`: its options and arguments."""

from functools import partial
from typing import Any

import click

from wildhand import Game
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards
from wildhand.cli.arguments import (
    CardCommand,
    boards_options,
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
    INPUT_FILE,
    bets_column_option,
    file_options,
    refuse_without_bets,
    run_job,
)
from wildhand.cli.reports.odds_report import Additions, show_by_hand, show_odds
from wildhand.cli.request_options import request_options
from wildhand.hand_files.odds_job import odds_job
from wildhand.operations.boards import board_arguments
from wildhand.operations.forms.request import Allowance
from wildhand.operations.odds import EquityRequest, added_opponent
from wildhand.rules.game import suit_hands


@click.command("odds", cls=CardCommand)
@click.argument("words", nargs=-1, metavar="PLAYER...")
@boards_options
@request_options(EquityRequest, without="players board boards")
@game_options(jokers=0)
@click.option("--opponents", type=click.IntRange(0, 100), metavar="N", help="Add random hands; 1 for a lone PLAYER.")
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
    fields: dict[str, Any],
    game: Game,
    opponents: int | None,
    grid: bool,
    file: str | None,
    scheduler: str | None,
    threads: int | None,
    as_json: bool,
    **streaming: Any,
) -> None:
    """Show how often each PLAYER wins and ties.

    A player is cards (AhKh), cards with * for each unknown one (As*), random, or a range (QQ+,AKs; in Omaha AA,KK$ds).
    In a draw game it is the cards kept, or dealt for a hand that has yet to draw. With --bets, - has folded.
    """
    additions = Additions(*map(streaming.pop, Additions._fields))
    money = fields.keys() & {"dead_money"}
    if file is not None:
        if words or any(board) or grid or any(additions) or any(map(fields.get, ("dead", "detail", "bets"))):
            raise click.UsageError(
                "--file gives the players, board and dead cards, and with --bets-column the bets; it has no --grid,"
                " --detail, --outs, --by-card or --graph"
            )
        refuse_without_bets(money, streaming["bets_columns"], "--bets-column")
        EquityRequest(players=[], **fields).question()  # Bad options are refused once, and not as each row's fault.
        seed, options = fields.pop("seed", None), fields | {"game": game} | ({"threads": threads} if threads else {})
        with cluster_executor(scheduler) as executor:
            start = partial(odds_job, executor=executor, seed=seed, opponents=opponents, options=options)
            run_job(start, file, as_json=as_json, runs=runs, **streaming)
        return
    if scheduler or any(streaming.values()):
        raise click.UsageError(
            "-o, --keep-going, --encoding, --ids, --scheduler and the options for columns go with --file"
        )
    if not words:
        raise click.UsageError("give the players, or --file")
    players = group_hands(_joined_ranges(words), game, _is_part_of_a_hand)
    players += [added_opponent(fields)] * (int(len(players) == 1) if opponents is None else opponents)
    *players, fields["dead"] = suit_hands([*players, fields.get("dead", "")], game)
    seats = [seat_or_fold(player) for player in players]
    refuse_without_bets(money, fields.get("bets"), "--bets")
    single, several = board_arguments(given_boards(board, runs, game))
    request = EquityRequest(players=[*seats], board=single, boards=several, game=game, **fields)
    if several and (grid or any(additions)):
        raise click.UsageError("--grid, --outs, --by-card and --graph are for one board, run once")
    if additions.graph and (len(seats) != 2 or None in seats):
        raise click.UsageError("--graph is for two players")
    if grid:
        sampled = request.method == "sample" or fields.keys() & {"trials", "stderr", "seconds"}
        if len(players) != 2 or sampled or request.detail or request.bets or any(additions):
            raise click.UsageError("--grid is exact, for two players; it cannot go with sampling, --bets or additions")
        show_by_hand(request, as_json)
    else:
        show_odds(request, Allowance(threads=threads), additions, as_json)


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
