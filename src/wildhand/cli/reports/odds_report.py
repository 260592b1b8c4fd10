"""`wildhand odds` for one spot: what it prints."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

import click
from rich.table import Table
from rich.text import Text

from wildhand import Equity, Game, HandType, parse_cards
from wildhand.cards.reader import count_cards
from wildhand.cli.reports.grid import show_equity_grid
from wildhand.cli.reports.output import coloured, new_table, progress_bar, show, show_json, show_spot, type_in_words
from wildhand.cli.reports.study_report import show_by_card, show_graph, show_outs
from wildhand.odds.model.result import method_in_words, table_rows
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.effort import Allowance, Effort
from wildhand.operations.json_forms import (
    Document,
)
from wildhand.operations.odds import Situation, find_equity
from wildhand.operations.study import find_equity_by_card, find_equity_graph, find_equity_grid, find_outs
from wildhand.rules.game import structure_of

_OUTCOMES_SHOWN = 12


class Additions(NamedTuple):
    outs: bool
    by_card: bool
    graph: bool


def show_odds(
    situation: Situation, effort: Effort, allowance: Allowance, detail: bool, wanted: Additions, as_json: bool
) -> None:
    parts = list(_additions(situation, effort, allowance, wanted))
    answer = _equity_with_progress(situation, effort, allowance, detail)
    if as_json:
        show_json(reduce(or_, (document() for document, _ in parts), answer.document()))
        return
    result = answer.result
    shared = parse_cards(situation.board or "")
    show_spot(situation.game, board=() if situation.boards else shared, dead=parse_cards(situation.dead or ""))
    for number, board in enumerate(situation.boards or (), 1):
        show(Text.assemble(f"Board {number}: ", coloured(shared + parse_cards(board)) or "all to come"))
    header, *rows = table_rows(result, structure_of(situation.game).side_names)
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
    situation: Situation, effort: Effort, allowance: Allowance, wanted: Additions
) -> Iterator[tuple[Callable[[], Document], Callable[[], None]]]:
    """Each as a call that gives its JSON, and a call that prints it."""
    players = [None if player is None else str(player) for player in situation.players]
    board, dead, game = situation.board or "", situation.dead, situation.game
    if wanted.outs:
        if not all(player is None or count_cards(player) for player in players):
            raise click.UsageError("--outs needs every seat's exact cards; for ranges, try --by-card")
        outs = find_outs(players, board, dead, game, situation.bets, situation.dead_money)
        yield outs.document, partial(show_outs, outs.result)
    with progress_bar(hidden=not (wanted.by_card or wanted.graph)) as bars:
        bars.add_task("Counting", total=None)
        if wanted.by_card:
            by_card = find_equity_by_card(situation, effort, allowance)
            first_live = next(seat for seat, player in enumerate(players) if player is not None)
            yield by_card.document, partial(show_by_card, by_card.result, first_live)
        if wanted.graph:
            first, second = (player or "" for player in players)
            graph = find_equity_graph(first, second, board, dead, game)
            yield graph.document, partial(show_graph, graph.result)


def _equity_with_progress(situation: Situation, effort: Effort, allowance: Allowance, detail: bool) -> Answer[Equity]:
    bars = progress_bar()
    task = bars.add_task("", total=1)

    def report(so_far: Equity) -> None:
        doing = "Counting" if so_far.seed is None else f"Sampling, seat 1 at {so_far.equities[0]:.2%}"
        bars.update(task, description=doing, completed=so_far.done)
        bars.start()  # Short work never gets here, and so shows no bar.

    try:
        return find_equity(situation, effort, allowance, detail, None if bars.disable else report)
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
        answer = find_equity_grid(players[0], players[1], board, dead, game)
    if as_json:
        show_json(answer.document())
        return
    show_spot(game, board=parse_cards(board), dead=parse_cards(dead))
    show(f"Exact equity of {players[0]} against {players[1]}, in percent")
    show_equity_grid(answer.result, game)
