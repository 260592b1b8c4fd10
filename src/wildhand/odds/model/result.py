"""`Equity`: the answer to an equity question."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NoReturn

from wildhand.cards.card import Card
from wildhand.rules.hand_type import HandType
from wildhand.support.notebook import html_table
from wildhand.support.options import as_integer, shown
from wildhand.support.plurals import counted

SIDE_FIELDS = ("high_win", "high_tie", "low_win", "low_tie")
_HAND_TYPES = {int(kind): kind for kind in HandType}  # far quicker than calling the class


class Shares(dict[Any, float]):
    """Shares of the deals. What never happens is not listed, and reads as 0."""

    _seats = 64  # more than any table has; outcomes know their own number

    def __missing__(self, key: object) -> float:
        """A key that could never be there is more likely a mistake than a question."""
        if isinstance(next(iter(self), None), tuple):
            seats = [*map(as_integer, key)] if isinstance(key, tuple) else []
            possible = bool(seats) and seats == [seat for seat in range(self._seats) if seat in seats]
        else:
            possible = as_integer(key) in list(HandType)
        if not possible:
            raise KeyError(key)
        return 0.0


class HandEquities(dict[tuple[Card, Card], float]):
    """The equity of each hand. `weights` has the share of the deals in which the hero holds it."""

    weights: dict[tuple[Card, Card], float]


def type_shares(weights: Sequence[float], total: float) -> Shares:
    """From the weights by the types' numbers."""
    return Shares({_HAND_TYPES[number]: weight / total for number, weight in enumerate(weights) if weight})


class _Record:
    """As a frozen dataclass, whose module would add a fifth to the time until a new process has its first equity.

    Pickles hold the values in the order of `__slots__`. Those that an older one lacks are None.
    """

    __slots__: Any = ()

    def __init__(self, *values: object, **named: object) -> None:
        for name, value in (dict(zip_longest(self.__slots__, values)) | named).items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} cannot be changed")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, name) for name in self.__slots__)

    def _fields(self) -> dict[str, object]:
        """Those that are compared and shown."""
        return {name: getattr(self, name) for name in self.__slots__}

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, type(self)) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._fields().items())})"


class PlayerEquity(_Record):
    """One player's part of an `Equity`, as fractions. With `bets`, all but `chips` are about the main pot."""

    __slots__ = ("win", "tie", "equity", "stderr", "hand_types", *SIDE_FIELDS, "chips")
    win: float  # It takes the whole pot, on every board.
    tie: float  # It takes a smaller part.
    equity: float
    stderr: float | None  # That of `equity` is 0 if exact, and None for an unfinished count.
    hand_types: dict[HandType, float] | None  # They come with `detail`.
    # In a split game, it has the best hand of a side alone, or ties for it.
    high_win: float | None
    high_tie: float | None
    low_win: float | None
    low_tie: float | None
    chips: float | None  # With `bets`, this is the expected payout from all pots.

    def _fields(self) -> dict[str, object]:
        always = self.__slots__[:5]
        return {name: value for name, value in super()._fields().items() if name in always or value is not None}

    def __setstate__(self, state: tuple[None, dict[str, float]]) -> None:
        """Pickles from before 2.0 have the chips as their state."""
        object.__setattr__(self, "chips", state[1]["_chips"])


class Equity(_Record):
    """Each player's chances, as `equity` returns them. It prints as a table.

    >>> result = equity(["AhKh", "QsQc"], "2h 7h 9c Td")
    >>> result.exact, result.deals, round(result.players[0].win, 3)
    (True, 44, 0.341)
    >>> print(result)
    Seat  Hand      Win    Tie  Equity
       1  Ah Kh  34.09%  0.00%  34.09%
       2  Qs Qc  65.91%  0.00%  65.91%
    Exact: 44 deals
    """

    __slots__ = {  # noqa: RUF023
        "players": """Each player's figures,: `.win` (the whole pot), `.tie` (a part), `.equity` and its `.stderr`.

A split game adds `.high_win`, `.high_tie`, `.low_win` and `.low_tie`. `detail` adds `.hand_types`, and `bets` add the
expected `.chips`.""",
        "exact": "Whether every deal was counted.",
        "deals": "The number of deals that were counted or drawn.",
        "done": "How much of the work is done, from 0 to 1.",
        "seed": "The seed of a sample, also if none was given. It is None for a count.",
        "outcomes": "With `detail`, the share of the deals for each tuple of seats that get a part of the pot.",
        "_seats": "Each seat's hand, as a table shows it.",
        "equities": "Each player's share of the pot. They sum to 1.",
    }
    players: tuple[PlayerEquity, ...]
    exact: bool
    deals: int
    done: float
    seed: int | None
    outcomes: dict[tuple[int, ...], float] | None
    _seats: tuple[str, ...]
    equities: tuple[float, ...]

    def __init__(self, *values: object, **named: object) -> None:
        super().__init__(*values, **named)
        object.__setattr__(self, "equities", tuple(player.equity for player in self.players))

    @property
    def stderr(self) -> float | None:
        """The greatest of the players' standard errors. It is 0 if exact, and None for an unfinished count."""
        errors = [player.stderr for player in self.players if player.stderr is not None]
        return max(errors, default=None)

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in list(self.__slots__)[:6]}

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

    def _repr_html_(self) -> str:
        return html_table(table_rows(self), method_in_words(self))


def table_rows(result: Equity, side_names: Sequence[str] = ("high", "low")) -> list[list[str]]:
    """A header, then a row for each player."""
    sampled = result.seed is not None
    sides = [side.capitalize() + ending for side in side_names for ending in ("", " tie")]
    is_split = result.players[0].high_win is not None
    names, parts = (["Scoop", *sides], SIDE_FIELDS) if is_split else (["Win", "Tie"], ("tie",))
    rows = [
        [
            "Seat",
            "Hand",
            *names,
            "Equity",
            *(["Std. error"] if sampled else []),
            *([] if result.players[0].chips is None else ["Chips"]),
        ]
    ]
    for seat, (hand, player) in enumerate(zip(result._seats, result.players, strict=True), 1):
        shares = [f"{getattr(player, name):.2%}" for name in ("win", *parts, "equity")]
        label = hand if len(hand) <= 40 else hand[:37] + "..."
        rows.append([str(seat), label, *shares, *([error_in_words(player.stderr or 0)] if sampled else [])])
        rows[-1] += [] if player.chips is None else [f"{player.chips:,.2f}"]
    return rows


def error_in_words(error: float) -> str:
    return "<0.001%" if 0 < error < 0.00001 else f"{error:.3%}"


def method_in_words(result: Equity) -> str:
    deals = counted(result.deals, "deal")
    if result.exact:
        return f"Exact: {deals}"
    if result.seed is None:
        return f"Unfinished, so biased: {deals}, {result.done:.0%} of the count"
    return f"Sampled: {deals}, seed {shown(result.seed)}"
