"""`Equity`: the answer to an equity question."""

from collections.abc import Sequence
from typing import Any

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


class PlayerEquity:
    """One player's part of an `Equity`, as fractions."""

    __slots__ = ("_chips", "_equity", "_hand_types", "_sides", "_stderr", "_tie", "_win")

    def __init__(
        self,
        win: float,
        tie: float,
        equity: float,
        stderr: float | None,
        hand_types: dict[HandType, float] | None,
        *sides: float,
    ) -> None:
        self._win = win
        self._tie = tie
        self._equity = equity
        self._stderr = stderr
        self._hand_types = hand_types
        self._sides = sides or None
        self._chips: float | None = None

    @property
    def win(self) -> float:
        """How often it takes the whole pot, on every board."""
        return self._win

    @property
    def tie(self) -> float:
        """How often it takes a smaller part."""
        return self._tie

    @property
    def equity(self) -> float:
        return self._equity

    @property
    def stderr(self) -> float | None:
        """Of `equity`: 0 if exact, None for an unfinished count."""
        return self._stderr

    @property
    def hand_types(self) -> dict[HandType, float] | None:
        """With `detail`."""
        return self._hand_types

    @property
    def high_win(self) -> float | None:
        """In a split game, how often it has the best high alone."""
        return None if self._sides is None else self._sides[0]

    @property
    def high_tie(self) -> float | None:
        """In a split game, how often it ties for the best high."""
        return None if self._sides is None else self._sides[1]

    @property
    def low_win(self) -> float | None:
        """In a split game, how often it has the best low alone."""
        return None if self._sides is None else self._sides[2]

    @property
    def low_tie(self) -> float | None:
        """In a split game, how often it ties for the best low."""
        return None if self._sides is None else self._sides[3]

    @property
    def chips(self) -> float | None:
        """With `bets`: the expected payout from all pots. The other figures are those of the main pot."""
        return self._chips

    def _fields(self) -> dict[str, object]:
        names = ["win", "tie", "equity", "stderr", "hand_types", *(SIDE_FIELDS if self._sides else ())]
        return {name: getattr(self, name) for name in (names if self._chips is None else [*names, "chips"])}

    def __reduce__(self) -> tuple[object, ...]:
        arguments = tuple(value for name, value in self._fields().items() if name != "chips")
        return type(self), arguments, None if self._chips is None else (None, {"_chips": self._chips})

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, PlayerEquity) else NotImplemented

    def __repr__(self) -> str:
        return _as_call(self)


class Equity:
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

    __slots__ = ("_deals", "_done", "_equities", "_exact", "_outcomes", "_players", "_seats", "_seed")

    def __init__(
        self,
        players: tuple[PlayerEquity, ...],
        exact: bool,
        deals: int,
        done: float,
        seed: int | None,
        outcomes: dict[tuple[int, ...], float] | None,
        seats: tuple[str, ...],
    ) -> None:
        self._players = players
        self._equities = tuple(player.equity for player in players)
        self._exact = exact
        self._deals = deals
        self._done = done
        self._seed = seed
        self._outcomes = outcomes
        self._seats = seats

    @property
    def players(self) -> tuple[PlayerEquity, ...]:
        """Each player's figures, as fractions: `.win` (the whole pot), `.tie` (a part), `.equity` and its `.stderr`.

        A split game adds `.high_win`, `.high_tie`, `.low_win` and `.low_tie`. `detail` adds `.hand_types`, and `bets`
        add the expected `.chips`.
        """
        return self._players

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self._exact

    @property
    def deals(self) -> int:
        """The number of deals that were counted or drawn."""
        return self._deals

    @property
    def done(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return self._done

    @property
    def seed(self) -> int | None:
        """The seed of a sample, also if none was given. It is None for a count."""
        return self._seed

    @property
    def outcomes(self) -> dict[tuple[int, ...], float] | None:
        """The share of the deals for each tuple of seats that get a part of the pot. It is None without `detail`."""
        return self._outcomes

    @property
    def equities(self) -> tuple[float, ...]:
        """Each player's share of the pot. They sum to 1."""
        return self._equities

    @property
    def stderr(self) -> float | None:
        """The greatest of the players' standard errors. It is 0 if exact, and None for an unfinished count."""
        errors = [player.stderr for player in self.players if player.stderr is not None]
        return max(errors, default=None)

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("players", "exact", "deals", "done", "seed", "outcomes")}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (*self._fields().values(), self._seats)

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if isinstance(other, Equity) else NotImplemented

    def __repr__(self) -> str:
        return _as_call(self)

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


def _as_call(result: Equity | PlayerEquity) -> str:
    return f"{type(result).__name__}({', '.join(f'{name}={value!r}' for name, value in result._fields().items())})"


def table_rows(result: Equity, side_names: Sequence[str] = ("high", "low")) -> list[list[str]]:
    """A header, then a row for each player."""
    sampled = result.seed is not None
    sides = [side.capitalize() + ending for side in side_names for ending in ("", " tie")]
    names = ["Win", "Tie"] if result.players[0]._sides is None else ["Scoop", *sides]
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
        shares = [f"{share:.2%}" for share in (player.win, *(player._sides or [player.tie]), player.equity)]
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
