"""`wildhand showdown` for one table: what it prints."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from wildhand import Game, Showdown, parse_cards
from wildhand.cli.reports.output import coloured, five_cards, new_table, show, show_spot
from wildhand.ranking.showdown import Pot, outcome_in_words
from wildhand.rules.game import structure_of


def show_showdown(result: Showdown, holes: list[str], boards: list[str], game: Game, language: str) -> None:
    if len(boards) == 1:
        show_spot(game, board=parse_cards(boards[0]))
        show(_seats_table(result, holes, game, language))
    else:
        show_spot(game)
        for number, (board, on_board) in enumerate(zip(boards, result.boards, strict=True), 1):
            show(Text.assemble(f"\nBoard {number}: ", coloured(parse_cards(board))))
            show(_seats_table(on_board, holes, game, language))
        show("")
        show(_totals_table(result))
    if result.pots:
        show("")
        show(_pots_table(result.pots))


def _seats_table(result: Showdown, holes: list[str], game: Game, language: str) -> Table:
    structure = structure_of(game)
    more = [structure.side_names[-1].capitalize()] if result.lows else []
    more += ["Paid"] if result.payouts else []
    best = "Best five" if structure.orders[0].size == 5 else "Cards that play"
    table = new_table("Seat", "Cards", best, "Hand", "Strength", *more, "", numbers=("Seat", "Strength", "Paid"))
    for seat, (hole, hand, words) in enumerate(zip(holes, result.hands, result.descriptions(language), strict=True)):
        cells: list[Text | str] = [coloured(parse_cards(hole)) or "folded"]
        cells += [five_cards(hand), words or "", str(hand.strength or "")] if hand else [""] * 3
        cells += [five_cards(low) if (low := result.lows[seat]) else "none" if hand else ""] if result.lows else []
        cells += [f"{result.payouts[seat]:,}"] if result.payouts else []
        outcome = outcome_in_words(result, seat, structure.side_names)
        table.add_row(str(seat + 1), *cells, outcome, style="bold" if outcome else None)
    return table


def _totals_table(result: Showdown) -> Table:
    """Over all boards. With side pots a seat has no one share, so its payout stands in."""
    header = "Paid" if result.payouts else "Share"
    table = new_table("Seat", header, numbers=("Seat", header))
    cells = [f"{paid:,}" for paid in result.payouts or ()] or [f"{share:.2%}" for share in result.shares]
    for seat, cell in enumerate(cells, 1):
        table.add_row(str(seat), cell)
    return table


def _pots_table(pots: Sequence[Pot]) -> Table:
    table = new_table("Pot", "Chips", "Seats", "Paid", numbers=["Chips"])
    for number, pot in enumerate(pots):
        paid = "; ".join(f"{chips:,} to seat {seat + 1}" for seat, chips in enumerate(pot.payouts) if chips)
        seats = ", ".join(str(seat + 1) for seat in pot.seats)
        table.add_row(f"Side {number}" if number else "Main", f"{pot.amount:,}", seats, paid)
    return table
