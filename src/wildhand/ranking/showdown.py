"""`Showdown`: what `showdown` returns."""

from __future__ import annotations

from typing import NamedTuple

from wildhand.pots.amounts import Amount
from wildhand.pots.chips import best_seats, pot_shares
from wildhand.ranking.hand import HTML_HEADER, Hand, html_cells, told_apart
from wildhand.support.notebook import html_table

# Each seat's payout, and the fields of each pot.
Paid = tuple[tuple[Amount, ...], list[tuple[Amount, list[int], list[Amount]]]]


class Pot(NamedTuple):
    """A main or a side pot."""

    amount: Amount  # after any rake
    seats: tuple[int, ...]  # those that may win it
    payouts: tuple[Amount, ...]  # for each seat of the table


class Showdown:
    """Each player's best hand, who wins, and with `bets` who is paid what."""

    __slots__ = ("_boards", "_hands", "_lone", "_lows", "_paid")

    def __init__(
        self,
        hands: tuple[Hand | None, ...],
        lows: tuple[Hand | None, ...] | None = None,
        lone: int | None = None,  # the seat to which all others have folded
        paid: Paid | None = None,
        boards: tuple[Showdown, ...] = (),  # if there are several
    ) -> None:
        self._hands = hands
        self._lows = lows
        self._lone = lone
        self._paid = paid
        self._boards = boards

    @property
    def boards(self) -> tuple[Showdown, ...]:
        """The showdown of each board, without bets. `hands` and `lows` are those of the first."""
        return self._boards or (Showdown(self._hands, self._lows, self._lone),)

    @property
    def hands(self) -> tuple[Hand | None, ...]:
        """In a split game, the highs. None for a folded seat, and for a lone Omaha seat that has no hand yet."""
        return self._hands

    @property
    def winners(self) -> tuple[int, ...]:
        """Indexes into `hands`, from 0; more than one is a tie. With several boards, those that win on any."""
        if self._boards:
            return tuple(sorted({seat for board in self._boards for seat in board.winners}))
        return best_seats(self._hands) if self._lone is None else (self._lone,)

    @property
    def lows(self) -> tuple[Hand | None, ...] | None:
        """In a split game: each seat's low, or None if it has none."""
        return self._lows

    @property
    def low_winners(self) -> tuple[int, ...] | None:
        """In a split game. It is empty if no low qualifies."""
        if self._lows is None:
            return None
        if self._boards:
            return tuple(sorted({seat for board in self._boards for seat in board.low_winners or ()}))
        return best_seats(self._lows)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's fraction of one pot."""
        if self._boards:
            by_seat = zip(*(board.shares for board in self._boards), strict=True)
            return tuple(sum(shares) / len(shares) for shares in by_seat)
        return pot_shares(self.winners, self.low_winners or (), len(self._hands))

    @property
    def payouts(self) -> tuple[Amount, ...] | None:
        """With `bets`: what each seat gets. They sum to the bets and the dead money, less the rake."""
        return None if self._paid is None else self._paid[0]

    @property
    def pots(self) -> tuple[Pot, ...] | None:
        """With `bets`: the main pot, then the side pots. What goes back to a folded seat is in none."""
        if self._paid is None:
            return None
        return tuple(Pot(amount, tuple(seats), tuple(payouts)) for amount, seats, payouts in self._paid[1])

    def descriptions(self, language: str = "en") -> tuple[str | None, ...]:
        """Each seat's hand in words, with the kickers that set it apart from the others; None where there is none."""
        words = iter(told_apart([hand for hand in self._hands if hand], language))
        return tuple(next(words) if hand else None for hand in self._hands)

    def __repr__(self) -> str:
        lows = "" if self._lows is None else f", lows={self._lows}, low_winners={self.low_winners}"
        paid = "" if self._paid is None else f", payouts={self.payouts}"
        boards = f", boards={self._boards}" if self._boards else ""
        return f"Showdown(hands={self._hands}, winners={self.winners}{lows}{paid}{boards})"

    def _repr_html_(self) -> str:
        if not self._boards:
            return html_table(self._seat_rows())
        tables = [html_table(board._seat_rows(), f"Board {number}") for number, board in enumerate(self._boards, 1)]
        rows = [["Seat", "Share", *["Paid"] * bool(self._paid)]]
        rows += [[str(seat + 1), f"{share:.1%}", *self._paid_cell(seat)] for seat, share in enumerate(self.shares)]
        return "".join(tables) + html_table(rows, "All boards")

    def _seat_rows(self) -> list[list[str]]:
        rows = [["Seat", *HTML_HEADER, *["Low"] * bool(self._lows), *["Paid"] * bool(self._paid), "Outcome"]]
        for seat, (hand, words) in enumerate(zip(self._hands, self.descriptions(), strict=True)):
            low = [str(self._lows[seat] or "")] if self._lows else []
            outcome = outcome_in_words(self, seat) or "folded" * (hand is None)
            rows.append([str(seat + 1), *html_cells(hand, words), *low, *self._paid_cell(seat), outcome])
        return rows

    def _paid_cell(self, seat: int) -> list[str]:
        return [f"{self._paid[0][seat]:,}"] if self._paid else []

    def __reduce__(self) -> tuple[object, ...]:
        fields = self._hands, self._lows, self._lone, self._paid
        return Showdown, (*fields, self._boards) if self._boards else fields

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Showdown):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self._hands)


def outcome_in_words(result: Showdown, seat: int, side_names: tuple[str, ...] = ("high", "low")) -> str:
    """On one board."""

    def part(winners: tuple[int, ...]) -> str:
        return "" if seat not in winners else "wins" if len(winners) == 1 else "ties"

    if result.lows is None:
        return part(result.winners)
    if result.shares[seat] == 1:
        return "scoops"
    sides = zip((part(result.winners), part(result.low_winners or ())), side_names, strict=True)
    return ", ".join(f"{verb} {side}" for verb, side in sides if verb)
