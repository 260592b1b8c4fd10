"""What `wildhand odds` adds with --outs, --by-card and --graph."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate

from rich.table import Table
from rich.text import Text

from wildhand import Card, Equity
from wildhand.cards.names import JOKER, RANK_LETTERS, SUIT_LETTERS
from wildhand.cli.reports.grid import equity_colour
from wildhand.cli.reports.output import coloured, new_table, show, terminal_width
from wildhand.odds.model.result import HandEquities
from wildhand.study.outs import PotOuts

_GRAPH_ROWS = 20
_MARKS = (Text("1", "green"), Text("2", "blue"), Text("*"))  # the last is for both


def show_outs(pots: Sequence[PotOuts]) -> None:
    for number, pot in enumerate(pots):
        name = f"\nSide pot {number}" if number else "Main pot" if len(pots) > 1 else "Pot"
        name += "" if pot.amount is None else f" of {pot.amount:,}"
        if len(pot.seats) == 1:
            show(f"{name}: only seat {pot.seats[0] + 1} is in it")
        else:
            show(f"{name}, with {pot.unseen} unseen cards")
            show(_outs_table(pot))


def _outs_table(pot: PotOuts) -> Table:
    """A seat has a row for the cards that win it the whole pot, and one for those that give it more, but not all."""
    table = new_table("Seat", "Now", "To", "Chance", "Outs", "", numbers=("Seat", "Chance", "Outs"))
    for seat in pot.seats:
        share = pot.shares[seat]
        start = str(seat + 1), "is ahead" if share == 1 else "shares the pot" if share else "is behind"
        kinds = [(aim, cards) for aim, cards in (("win", pot.wins[seat]), ("split", pot.gains[seat])) if cards]
        for aim, cards in kinds:
            table.add_row(*start, aim, f"{len(cards) / pot.unseen:.2%}", str(len(cards)), coloured(cards[::-1]))
            start = "", ""
        if not kinds:
            table.add_row(*start, "", "", "" if share == 1 else "0")
    return table


def show_by_card(found: Mapping[Card, Equity], seat: int) -> None:
    """Ranks run across, or down if the terminal is too narrow."""
    exact = all(result.exact for result in found.values())
    show(f"Equity of seat {seat + 1} after each next card, in percent ({'exact' if exact else 'sampled'})")

    def cell(card: int) -> Text:
        if card not in found:
            return Text("  .  ", "dim")
        share = found[Card(card)].equities[seat]
        return Text(f"{100 * share:4.1f}"[:4].rstrip(".").rjust(4) + " ", f"black on {equity_colour(share)}")

    ranks = range(12, min(min(found), JOKER - 1) // 4 - 1, -1)
    rows = [[Text("   "), *(Text(RANK_LETTERS[rank].center(5)) for rank in ranks)]]
    rows += [[Text(SUIT_LETTERS[suit].center(3)), *(cell(4 * rank + suit) for rank in ranks)] for suit in (3, 2, 1, 0)]
    if terminal_width() < 3 + 5 * len(ranks):
        rows = [[each + Text(" " * (5 - len(each))) for each in column] for column in zip(*rows, strict=True)]
    if JOKER in found:
        rows.append([Text("W".center(len(rows[0][0]))), cell(JOKER)])
    show(Text("\n").join(map(Text("").join, rows)))


def show_graph(seats: Sequence[HandEquities]) -> None:
    width = max(10, min(60, terminal_width() - 8))
    first, second = ([round(_GRAPH_ROWS * share) for share in _curve(equities, width)] for equities in seats)
    show("Exact equity of each seat's hands, from its best to its worst (* is both)")
    lines = []
    for row in range(_GRAPH_ROWS, -1, -1):
        hits = [(one == row) + 2 * (other == row) for one, other in zip(first, second, strict=True)]
        label = "" if row % 5 else f"{row / _GRAPH_ROWS:.0%}"
        lines.append(Text.assemble(f"{label:>4} |", *(_MARKS[hit - 1] if hit else " " for hit in hits)))
    lines += [Text(f"     +{'-' * width}"), Text(f"      0%{'of the range'[: width - 6]:^{width - 6}}100%")]
    show(Text("\n").join(lines))


def _curve(equities: HandEquities, points: int) -> list[float]:
    """At equal steps of weight."""
    hands = sorted(equities, key=equities.__getitem__, reverse=True)
    reached = list(accumulate(equities.weights[hand] for hand in hands))
    return [equities[hands[bisect_left(reached, reached[-1] * (at + 0.5) / points)]] for at in range(points)]
