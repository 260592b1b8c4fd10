"""`Equity`: the answer to an equity question."""

from __future__ import annotations

from wildhand.options import shown
from wildhand.rules.hand_type import HandType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Shares(dict["Any", float]):
    """Shares of the deals. What never happens is not listed, and reads as 0."""

    def __missing__(self, key: object) -> float:
        return 0.0


class _Record:
    """Frozen, and compared and pickled by its slots. `dataclasses` would double the package's import time."""

    __slots__: tuple[str, ...] = ()

    def __init__(self, *values: object) -> None:
        for name, value in zip(self.__slots__, values, strict=True):
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is read-only")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(getattr(self, name) for name in self.__slots__)

    def __eq__(self, other: object) -> bool:
        return self._public() == other._public() if isinstance(other, type(self)) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._public().items())})"

    def _public(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__slots__ if not name.startswith("_")}


class PlayerEquity(_Record):
    """One player's part of an `Equity`, as fractions."""

    __slots__ = ("win", "tie", "equity", "stderr", "hand_types")  # noqa: RUF023 (the order of the arguments)

    win: float  # alone
    tie: float  # shares the pot
    equity: float
    stderr: float | None  # of `equity`: 0 if exact, None for an unfinished count
    hand_types: dict[HandType, float] | None  # with `detail`


class Equity(_Record):
    """Each player's chances. It prints as a table."""

    __slots__ = ("players", "exact", "deals", "done", "seed", "outcomes", "_seats")  # noqa: RUF023

    players: tuple[PlayerEquity, ...]
    exact: bool
    deals: int  # counted or drawn
    done: float  # 0 to 1
    seed: int | None  # of a sample
    outcomes: dict[tuple[int, ...], float] | None  # by the seats that win, with `detail`
    _seats: tuple[str, ...]

    @property
    def equities(self) -> tuple[float, ...]:
        """Each player's share of the pot. They sum to 1."""
        return tuple(player.equity for player in self.players)

    @property
    def stderr(self) -> float | None:
        """The greatest of the players' standard errors."""
        errors = [player.stderr for player in self.players if player.stderr is not None]
        return max(errors, default=None)

    def __str__(self) -> str:
        rows = table_rows(self)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join(
                cell.ljust(width) if column == 1 else cell.rjust(width)
                for column, (cell, width) in enumerate(zip(row, widths, strict=True))
            )
            for row in rows
        ]
        return "\n".join([*lines, method_in_words(self)])


def table_rows(result: Equity) -> list[list[str]]:
    """A header, then a row for each player."""
    sampled = result.seed is not None
    rows = [["Seat", "Hand", "Win", "Tie", "Equity", *["Std. error"] * sampled]]
    for seat, (hand, player) in enumerate(zip(result._seats, result.players, strict=True), 1):
        shares = [f"{share:.2%}" for share in (player.win, player.tie, player.equity)]
        label = hand if len(hand) <= 40 else hand[:37] + "..."
        rows.append([str(seat), label, *shares, *([f"{player.stderr:.3%}"] if sampled else [])])
    return rows


def method_in_words(result: Equity) -> str:
    deals = f"{result.deals:,} deal{'s' * (result.deals != 1)}"
    if result.exact:
        return f"Exact: {deals}"
    if result.seed is None:
        return f"Unfinished, so biased: {deals}, {result.done:.0%} of the count"
    return f"Sampled: {deals}, seed {shown(result.seed)}"
