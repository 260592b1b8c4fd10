"""`Showdown`: what `showdown` returns."""

from typing import NamedTuple

from wildhand.pots.chips import best_seats, pot_shares
from wildhand.ranking.hand import HTML_HEADER, Hand, html_cells, told_apart
from wildhand.support.notebook import html_table

# Each seat's payout, and the fields of each pot.
Paid = tuple[tuple[int, ...], list[tuple[int, list[int], list[int]]]]


class Pot(NamedTuple):
    """A main or a side pot."""

    amount: int
    seats: tuple[int, ...]  # those that may win it
    payouts: tuple[int, ...]  # for each seat of the table


class Showdown:
    """Each player's best hand, who wins, and with `bets` who is paid what."""

    __slots__ = ("_hands", "_lone", "_lows", "_paid")

    def __init__(
        self,
        hands: tuple[Hand | None, ...],
        lows: tuple[Hand | None, ...] | None = None,
        lone: int | None = None,  # the seat to which all others have folded
        paid: Paid | None = None,
    ) -> None:
        self._hands = hands
        self._lows = lows
        self._lone = lone
        self._paid = paid

    @property
    def hands(self) -> tuple[Hand | None, ...]:
        """In a split game, the highs. None for a folded seat, and for a lone Omaha seat that has no hand yet."""
        return self._hands

    @property
    def winners(self) -> tuple[int, ...]:
        """Indexes into `hands`, from 0; more than one is a tie."""
        return best_seats(self._hands) if self._lone is None else (self._lone,)

    @property
    def lows(self) -> tuple[Hand | None, ...] | None:
        """In a split game: each seat's low, or None if it has none."""
        return self._lows

    @property
    def low_winners(self) -> tuple[int, ...] | None:
        """In a split game. It is empty if no low qualifies."""
        return None if self._lows is None else best_seats(self._lows)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's fraction of one pot."""
        return pot_shares(self.winners, self.low_winners or (), len(self._hands))

    @property
    def payouts(self) -> tuple[int, ...] | None:
        """With `bets`: each seat's chips. They sum to the bets."""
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
        return f"Showdown(hands={self._hands}, winners={self.winners}{lows}{paid})"

    def _repr_html_(self) -> str:
        rows = [["Seat", *HTML_HEADER, *["Low"] * bool(self._lows), *["Paid"] * bool(self._paid), "Outcome"]]
        for seat, (hand, words) in enumerate(zip(self._hands, self.descriptions(), strict=True)):
            low = [str(self._lows[seat] or "")] if self._lows else []
            paid = [f"{self._paid[0][seat]:,}"] if self._paid else []
            outcome = outcome_in_words(self, seat) or "folded" * (hand is None)
            rows.append([str(seat + 1), *html_cells(hand, words), *low, *paid, outcome])
        return html_table(rows)

    def __reduce__(self) -> tuple[object, ...]:
        return Showdown, (self._hands, self._lows, self._lone, self._paid)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Showdown):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self._hands)


def outcome_in_words(result: Showdown, seat: int) -> str:
    def part(winners: tuple[int, ...]) -> str:
        return "" if seat not in winners else "wins" if len(winners) == 1 else "ties"

    if result.lows is None:
        return part(result.winners)
    if result.shares[seat] == 1:
        return "scoops"
    sides = [(part(result.winners), "high"), (part(result.low_winners or ()), "low")]
    return ", ".join(f"{verb} {side}" for verb, side in sides if verb)
