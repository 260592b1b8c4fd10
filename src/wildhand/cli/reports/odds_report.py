"""`wildhand odds` for one spot: the work, and what it prints."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import or_
from typing import Any, NamedTuple

import click
from rich.table import Table

from wildhand import Equity, Game, HandType, equity, equity_by_card, equity_by_hand, outs, parse_cards, showdown
from wildhand.cards.reader import count_cards
from wildhand.cli.reports.grid import class_means, show_equity_grid
from wildhand.cli.reports.output import new_table, progress_bar, show, show_json, show_spot, type_in_words
from wildhand.cli.reports.study_report import show_by_card, show_graph, show_outs
from wildhand.odds.model.result import method_in_words, table_rows
from wildhand.operations.json_forms import (
    Document,
    by_card_document,
    by_hand_document,
    equity_document,
    graph_document,
    outs_document,
)
from wildhand.ranges.hand_classes import class_name

_OUTCOMES_SHOWN = 12


class Additions(NamedTuple):
    outs: bool
    by_card: bool
    graph: bool


def show_odds(
    players: list[str | None], board: str, dead: str, game: Game, as_json: bool, wanted: Additions, **options: Any
) -> None:
    parts = list(_additions(players, board, dead, game, wanted, options))
    result = _equity_with_progress(players, board, dead=dead, game=game, **options)
    if as_json:
        show_json(reduce(or_, (document for document, _ in parts), equity_document(result)))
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
    for _, show_part in parts:
        show("")
        show_part()


def _additions(
    players: list[str | None], board: str, dead: str, game: Game, wanted: Additions, options: dict[str, Any]
) -> Iterator[tuple[Document, Callable[[], None]]]:
    """Each as JSON, and as a call that prints it."""
    if wanted.outs:
        if not all(player is None or count_cards(player) for player in players):
            raise click.UsageError("--outs needs every seat's exact cards; for ranges, try --by-card")
        found = outs(players, board, dead=dead, game=game)
        yield outs_document(found), partial(show_outs, found, showdown(players, board, game=game).shares)
    with progress_bar(hidden=not (wanted.by_card or wanted.graph)) as bars:
        bars.add_task("Counting", total=None)
        if wanted.by_card:
            by_card = equity_by_card(players, board, dead=dead, game=game, **options | {"detail": False})
            first_live = next(seat for seat, player in enumerate(players) if player is not None)
            yield by_card_document(by_card), partial(show_by_card, by_card, first_live)
        if wanted.graph:
            first, second = (player or "" for player in players)
            seats = [equity_by_hand(*pair, board, dead=dead, game=game) for pair in ((first, second), (second, first))]
            yield graph_document(seats), partial(show_graph, seats)


def _equity_with_progress(players: list[str | None], board: str, **options: Any) -> Equity:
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


def show_by_hand(players: list[str], board: str, dead: str, game: Game, as_json: bool) -> None:
    with progress_bar() as bars:
        bars.add_task("Counting", total=None)
        equities = equity_by_hand(players[0], players[1], board, dead=dead, game=game)
    means = class_means(equities)
    if as_json:
        show_json(by_hand_document(equities, {class_name(each): mean for each, mean in means.items()}))
        return
    show_spot(game, board=parse_cards(board), dead=parse_cards(dead))
    show(f"Exact equity of {players[0]} against {players[1]}, in percent")
    show_equity_grid(means, game)
