"""The chart of hold'em hands, in a terminal."""

from collections.abc import Callable, Mapping
from math import ceil

from rich.text import Text

from wildhand import Game, Range
from wildhand.cli.reports.output import show, terminal_width
from wildhand.ranges.hand_classes import HandClass, class_name, grid_rows
from wildhand.ranges.range import class_shares


def equity_colour(equity: float) -> str:
    """From red to green."""
    return f"rgb({int(min(235, 120 + 230 * (1 - equity)))},{int(min(215, 100 + 230 * equity))},110)"


def show_equity_grid(means: Mapping[HandClass, float], game: Game) -> None:
    _show_grid(means, game, equity_colour, lambda equity: f"{100 * equity:.1f}")


def show_range_grid(hands: Range, game: Game) -> None:
    def white_to_green(share: float) -> str:
        return f"rgb({int(225 - 105 * share)},{int(235 - 20 * share)},{int(225 - 115 * share)})"

    _show_grid(class_shares(hands), game, white_to_green, lambda share: f"{share:.0%}")


def _show_grid(
    values: Mapping[HandClass, float], game: Game, colour: Callable[[float], str], number: Callable[[float], str]
) -> None:
    """Each cell has its class above its number, so it reads without colour too. A narrow terminal gets it in parts."""
    rows, width = grid_rows(game), 6 if terminal_width() >= 78 else 5
    parts = ceil(len(rows[0]) / max(1, terminal_width() // width))
    step, lines = ceil(len(rows[0]) / parts), []
    for start in range(0, len(rows[0]), step):
        lines += [Text()] if start else []
        for row in filter(None, (row[start : start + step] for row in rows)):
            styles = [f"black on {colour(values[each])}" if each in values else "dim" for each in row]
            numbers = [number(values[each])[: width - 1].rstrip(".") if each in values else "." for each in row]
            for cells in map(class_name, row), numbers:
                lines.append(Text.assemble(*zip((f"{cell:^{width}}" for cell in cells), styles, strict=True)))
    show(Text("\n").join(lines))
