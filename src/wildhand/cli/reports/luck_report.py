"""`wildhand luck`: what it prints, and the rows of its CSV."""

from decimal import Decimal

from rich.table import Table
from rich.text import Text

from wildhand import format_cards
from wildhand.cli.reports.output import coloured, new_table, one_line, show
from wildhand.histories.luck import EXTREMES_KEPT, LuckCount, Result, Totals, heap_in_words
from wildhand.operations.forms.answer import Document
from wildhand.support.plurals import counted

COLUMNS = (
    *("site", "id", "time", "game", "unit", "big_blind", "player", "cards", "board"),
    *("all_in", "paid", "won", "net", "expected_net", "luck", "tournament"),
)
_NAMES_SHOWN = 5


def cells_of(result: Result) -> tuple[str, ...]:
    hand, seat = result.hand, result.seat
    game = str(hand.game.variant) if hand.game.deck == "full" else f"{hand.game.variant} (short deck)"
    big_blind = f"{hand.big_blind:f}" if hand.big_blind else ""
    cards = format_cards(hand.holes[seat] or ()), " / ".join(map(format_cards, hand.boards))
    amounts = (f"{amount:f}" for amount in (hand.paid[seat], hand.won[seat], result.won))
    estimates = (f"{amount:z.4f}" for amount in (result.expected, result.luck))
    heading = hand.site, hand.id, str(hand.time or ""), game, hand.unit, big_blind, hand.players[seat]
    return *heading, *cards, str(int(result.is_all_in)), *amounts, *estimates, hand.tournament or ""


def luck_document(count: LuckCount) -> Document:
    fields = "unit", "site", "hands", "all_ins", "won", "expected"
    heaps = [{name: getattr(totals, name) for name in fields} for totals in count.totals.values()]
    return {"totals": heaps, "skipped": count.skipped}


def names_in_words(count: LuckCount) -> str:
    """The commonest first."""
    names = [f"{one_line(name)} ({counted(hands, 'hand')})" for name, hands in count.names.most_common(_NAMES_SHOWN)]
    return ", ".join([*names, "and others"] if len(count.names) > _NAMES_SHOWN else names)


def show_luck(count: LuckCount) -> None:
    headers = "Hands", "All-ins", "Won", "Expected", "Luck", "Won bb/100", "Expected bb/100"
    table = new_table("Unit", *headers, numbers=headers)
    for totals in count.totals.values():
        amounts = _signed(totals.won), _signed(totals.expected), _signed(totals.luck)
        table.add_row(_name_of(totals), f"{totals.hands:,}", f"{totals.all_ins:,}", *amounts, *_rates(totals))
    show(table)
    if count.skipped:
        show(f"The totals lack {counted(count.skipped, 'hand')} that could not be read.")
    for totals in count.totals.values():
        lucky = [result for result in totals.extremes[::-1][:EXTREMES_KEPT] if round(result.luck, 6) > 0]
        unlucky = [result for result in totals.extremes[:EXTREMES_KEPT] if round(result.luck, 6) < 0]
        for title, results in ("Luckiest", lucky), ("Unluckiest", unlucky):
            if results:
                show(f"\n{title} in {_name_of(totals)}:")
                show(_hands_table(results))


def _signed(amount: Decimal | float) -> str:
    """Zero has a plus. The format z would do that, but Pyodide lacks it for a `Decimal`."""
    text = f"{amount:+,.2f}"
    return "+0.00" if text == "-0.00" else text


def _name_of(totals: Totals) -> str:
    return one_line(heap_in_words(totals.unit, totals.site))


def _rates(totals: Totals) -> list[str]:
    blinds = totals.blinds_won, totals.blinds_won - totals.blinds_of_luck
    return [_signed(100 * each / totals.hands_with_blinds) if totals.hands_with_blinds else "-" for each in blinds]


def _hands_table(results: list[Result]) -> Table:
    table = new_table("Hand", "Cards", "Against", "Board", "Won", "Luck", numbers=("Won", "Luck"))
    for result in results:
        hand = result.hand
        live = {seat: coloured(hole or ()) for seat, hole in enumerate(hand.holes) if not hand.folded[seat]}
        own, boards = live.pop(result.seat), Text(" / ").join(map(coloured, hand.boards))
        amounts = _signed(result.won), f"{result.luck:+,.2f}"
        table.add_row(one_line(hand.id), own, Text(", ").join(live.values()), boards, *amounts)
    return table
