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
    """What `showdown` returns: each player's best hand, who wins, and with `bets` who is paid what.

    >>> result = showdown(["As Kd", "Ah Qd", None], "Ad 9s 7h 4c 2d")
    >>> result.winners, result.shares
    ((0,), (1.0, 0.0, 0.0))
    >>> result.descriptions()
    ('Pair of aces, king kicker', 'Pair of aces, queen kicker', None)
    """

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
        """Each seat's best `Hand`, which in a split game is its high.

        It is None for a folded seat, and for a lone Omaha seat that has no hand yet.
        """
        return self._hands

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the best hand, as indexes into `hands`, from 0.

        More than one is a tie. With several boards, they are the seats that win on any.
        """
        if self._boards:
            return tuple(sorted({seat for board in self._boards for seat in board.winners}))
        return best_seats(self._hands) if self._lone is None else (self._lone,)

    @property
    def lows(self) -> tuple[Hand | None, ...] | None:
        """Each seat's low `Hand`, or None for a seat that has none. Outside a split game, `lows` is None."""
        return self._lows

    @property
    def low_winners(self) -> tuple[int, ...] | None:
        """The seats with the best low. It is empty if no low qualifies, and None outside a split game."""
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
        """What each seat gets, or None without `bets`. They sum to the bets and the dead money, less the rake."""
        return None if self._paid is None else self._paid[0]

    @property
    def pots(self) -> tuple[Pot, ...] | None:
        """The main pot and then the side pots, or None without `bets`. What goes back to a folded seat is in none.

        Each has an `.amount`, the `.seats` that may win it, and `.payouts` for each seat of the table.
        """
        if self._paid is None:
            return None
        return tuple(Pot(amount, tuple(seats), tuple(payouts)) for amount, seats, payouts in self._paid[1])

    def descriptions(self, language: str = "en") -> tuple[str | None, ...]:
        """Return each seat's hand in words, with the kickers that set it apart from the others.

        `language` is "en" or "zh". A seat without a hand gets None.
        """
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
        rows = [["Seat", "Share", "Paid"] if self._paid else ["Seat", "Share"]]
        rows += [[str(seat + 1), f"{share:.1%}", *self._paid_cell(seat)] for seat, share in enumerate(self.shares)]
        return "".join(tables) + html_table(rows, "All boards")

    def _seat_rows(self) -> list[list[str]]:
        rows = [["Seat", *HTML_HEADER, *(["Low"] if self._lows else []), *(["Paid"] if self._paid else []), "Outcome"]]
        for seat, (hand, words) in enumerate(zip(self._hands, self.descriptions(), strict=True)):
            low = [str(self._lows[seat] or "")] if self._lows else []
            outcome = outcome_in_words(self, seat) or ("folded" if hand is None else "")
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
