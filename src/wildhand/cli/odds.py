"""`wildhand probability`, `wildhand odds` and `wildhand range`."""

from functools import partial
from typing import Any

import click
from rich.table import Table

from wildhand import Equity, Game, HandType, Range, equity, equity_by_hand, hand_probability, parse_cards
from wildhand.cards.reader import count_cards
from wildhand.cli.arguments import (
    CardCommand,
    board_option,
    cards_option,
    game_options,
    group_hands,
    is_one_card,
    jokers_option,
    json_option,
    threads_option,
)
from wildhand.cli.cluster import cluster_executor
from wildhand.cli.files import INPUT_FILE, file_options, run_job
from wildhand.cli.grid import class_means, show_equity_grid, show_range_grid
from wildhand.cli.output import deck_in_words, new_table, progress_bar, show, show_json, show_spot, type_in_words
from wildhand.documents import by_hand_document, equity_document, probability_document, range_document
from wildhand.odds.players import read_player
from wildhand.odds.ranges.classes import class_name
from wildhand.odds.result import method_in_words, table_rows
from wildhand.odds.solve import read_limits
from wildhand.sheets.jobs import odds_job

_OUTCOMES_SHOWN = 12


@click.command("probability", cls=CardCommand)
@click.argument("hole", nargs=-1, required=True)
@board_option
@jokers_option(2)
@click.option("--exact", is_flag=True, help="Count every deal. The default is an estimate, and often far off.")
@json_option
def probability_command(hole: tuple[str, ...], board: str, jokers: int, exact: bool, as_json: bool) -> None:
    """Show the chance that two HOLE cards beat one unknown hand."""
    own = " ".join(hole)
    probability = hand_probability(own, board, jokers=jokers, exact=exact)
    if as_json:
        show_json(probability_document(probability, exact, jokers))
        return
    show_spot(Game(jokers=jokers), hole=parse_cards(own), board=parse_cards(board))
    method = "exact" if exact else "an estimate; --exact counts every deal"
    show(f"Against one unknown hand: {probability:.4f} ({method})")


@click.command("odds", cls=CardCommand)
@click.argument("words", nargs=-1, metavar="PLAYER...")
@board_option
@cards_option("--dead", "Cards that are out of the deck.")
@game_options(jokers=0)
@click.option("--opponents", type=click.IntRange(0, 100), metavar="N", help="Add random hands; 1 for a lone PLAYER.")
@click.option("--method", type=click.Choice(["auto", "exact", "sample"]), default="auto", show_default=True)
@click.option("--trials", type=click.IntRange(1), metavar="N", help="Sample this many deals.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat a sample.")
@click.option("--detail", is_flag=True, help="Add each player's hand types, and who wins together.")
@click.option("--grid", is_flag=True, help="Map the first of two players' exact equity, hand by hand.")
@click.option("--file", type=INPUT_FILE, help="Read spots from CSV or TSV: player1, player2, ..., board, dead.")
@file_options
@click.option("--scheduler", metavar="ADDRESS", help="Share a file's spots out over a Dask cluster.")
@threads_option
@json_option
def odds_command(
    words: tuple[str, ...],
    board: str,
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

    A player is cards (AhKh), cards with * for each unknown one (As*), random, or in hold'em a range (QQ+,AKs).
    """
    streaming = {name: options.pop(name) for name in ("output", "keep_going", "encoding")}
    if file is not None:
        if words or board or dead or opponents or grid or options.pop("detail"):
            raise click.UsageError("--file gives the players, board and dead cards, and has no --grid or --detail")
        read_limits(options["method"], options["trials"], None, None, None)  # once, not as each row's fault
        seed, given = options.pop("seed"), {name: value for name, value in options.items() if value is not None}
        with cluster_executor(scheduler) as executor:
            start = partial(odds_job, executor=executor, seed=seed, options={**given, "game": game})
            run_job(start, file, as_json=as_json, **streaming)
        return
    if scheduler or any(streaming.values()):
        raise click.UsageError("-o, --keep-going, --encoding and --scheduler go with --file")
    if not words:
        raise click.UsageError("give the players, or --file")
    players = group_hands(_joined_ranges(words), game, _is_part_of_a_hand)
    players += ["random"] * (int(len(players) == 1) if opponents is None else opponents)
    if grid:
        if len(players) != 2 or options["method"] == "sample" or options["trials"] or options["detail"]:
            raise click.UsageError("--grid is exact, for two players; it cannot go with sampling or --detail")
        _show_by_hand(players, board, dead, game, as_json)
        return
    result = _equity_with_progress(players, board, dead=dead, game=game, **options)
    if as_json:
        show_json(equity_document(result))
        return
    show_spot(game, board=parse_cards(board), dead=parse_cards(dead))
    header, *rows = table_rows(result)
    table = new_table(*header, numbers=set(header) - {"Hand"})
    for row in rows:
        table.add_row(*row)
    show(table)
    show(method_in_words(result))
    if result.outcomes is not None:
        for part in ("", _types_table(result), "", _outcomes_table(result.outcomes)):
            show(part)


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
    return word == "*" or (is_one_card(word) and word.upper() != "JK")  # JK is the range king-jack


def _equity_with_progress(players: list[str], board: str, **options: Any) -> Equity:
    bars = progress_bar()
    task = bars.add_task("", total=1)

    def report(so_far: Equity) -> None:
        doing = "Counting" if so_far.seed is None else f"Sampling, seat 1 at {so_far.equities[0]:.2%}"
        bars.update(task, description=doing, completed=so_far.done)
        bars.start()  # so short work shows no bar

    try:
        return equity(players, board, progress=None if bars.disable else report, **options)
    finally:
        if not bars.disable:
            bars.stop()


def _types_table(result: Equity) -> Table:
    seats = [f"Seat {seat + 1}" for seat in range(len(result.players))]
    table = new_table("Hand type", *seats, numbers=seats)
    for hand_type in reversed(HandType):
        shares = [(player.hand_types or {}).get(hand_type, 0) for player in result.players]
        if any(shares):
            table.add_row(type_in_words(hand_type), *(f"{share:.2%}" for share in shares))
    return table


def _outcomes_table(outcomes: dict[tuple[int, ...], float]) -> Table:
    table = new_table("Winning seats", "Share", numbers=["Share"])
    listed = list(outcomes.items())
    for winners, share in listed[:_OUTCOMES_SHOWN]:
        table.add_row(", ".join(str(seat + 1) for seat in winners), f"{share:.2%}")
    if rarer := listed[_OUTCOMES_SHOWN:]:
        table.add_row(f"{len(rarer):,} others", f"{sum(share for _, share in rarer):.2%}")
    return table


def _show_by_hand(players: list[str], board: str, dead: str, game: Game, as_json: bool) -> None:
    with progress_bar() as bars:
        bars.add_task("Counting", total=None)
        equities = equity_by_hand(players[0], players[1], board, dead=dead, game=game)
    hero = read_player(players[0], game, "players[0]")
    means = class_means(equities, dict(hero) if isinstance(hero, Range) else {})
    if as_json:
        show_json(by_hand_document(equities, {class_name(each): mean for each, mean in means.items()}))
        return
    show_spot(game, board=parse_cards(board), dead=parse_cards(dead))
    show(f"Exact equity of {players[0]} against {players[1]}, in percent")
    show_equity_grid(means, game)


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
