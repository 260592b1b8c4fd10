"""`wildhand odds` for one spot: what it prints."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from typing import Any, NamedTuple

import click
from rich.table import Table
from rich.text import Text

from wildhand import Equity, HandType, parse_cards
from wildhand.cards.reader import count_cards
from wildhand.cli.reports.grid import show_equity_grid
from wildhand.cli.reports.output import coloured, new_table, progress_bar, show, show_json, show_spot, type_in_words
from wildhand.cli.reports.study_report import show_by_card, show_graph, show_outs
from wildhand.odds.model.result import method_in_words, table_rows
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.request import Allowance
from wildhand.operations.odds import EquityAnswer, EquityRequest, find_equity
from wildhand.operations.study import find_equity_by_card, find_equity_graph, find_equity_grid, find_outs
from wildhand.rules.game import structure_of

_OUTCOMES_SHOWN = 12


class Additions(NamedTuple):
    outs: bool
    by_card: bool
    graph: bool


def show_odds(request: EquityRequest, allowance: Allowance, wanted: Additions, as_json: bool) -> None:
    parts = list(_additions(replace(request, detail=False), allowance, wanted))
    answer = _equity_with_progress(request, allowance)
    if as_json:
        show_json(reduce(or_, (document() for document, _ in parts), answer.document()))
        return
    result = answer.result
    shared = parse_cards(request.board or "")
    show_spot(request.game, board=() if request.boards else shared, dead=parse_cards(request.dead or ""))
    for number, board in enumerate(request.boards or (), 1):
        show(Text.assemble(f"Board {number}: ", coloured(shared + parse_cards(board)) or "all to come"))
    header, *rows = table_rows(result, structure_of(request.game).side_names)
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
    request: EquityRequest, allowance: Allowance, wanted: Additions
) -> Iterator[tuple[Callable[[], Any], Callable[[], None]]]:
    """Each as a call that gives its JSON, and a call that prints it."""
    if wanted.outs:
        if not all(player is None or count_cards(str(player)) for player in request.players):
            raise click.UsageError("--outs needs every seat's exact cards; for ranges, try --by-card")
        outs = find_outs(request)
        yield outs.document, partial(show_outs, outs.result)
    with progress_bar(hidden=not (wanted.by_card or wanted.graph)) as bars:
        bars.add_task("Counting", total=None)
        if wanted.by_card:
            by_card = find_equity_by_card(request, allowance)
            first_live = next(seat for seat, player in enumerate(request.players) if player is not None)
            yield by_card.document, partial(show_by_card, by_card.result, first_live)
        if wanted.graph:
            graph = find_equity_graph(request)
            yield graph.document, partial(show_graph, graph.result)


def _equity_with_progress(request: EquityRequest, allowance: Allowance) -> Answer[Equity, EquityAnswer]:
    bars = progress_bar()
    task = bars.add_task("", total=1)

    def report(so_far: Equity) -> None:
        doing = "Counting" if so_far.seed is None else f"Sampling, seat 1 at {so_far.equities[0]:.2%}"
        bars.update(task, description=doing, completed=so_far.done)
        bars.start()  # Short work never gets here, and so shows no bar.

    try:
        return find_equity(request, allowance if bars.disable else allowance._replace(progress=report))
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


def show_by_hand(request: EquityRequest, as_json: bool) -> None:
    with progress_bar() as bars:
        bars.add_task("Counting", total=None)
        answer = find_equity_grid(request)
    if as_json:
        show_json(answer.document())
        return
    show_spot(request.game, board=parse_cards(request.board or ""), dead=parse_cards(request.dead or ""))
    show(f"Exact equity of {request.players[0]} against {request.players[1]}, in percent")
    show_equity_grid(answer.result, request.game)
