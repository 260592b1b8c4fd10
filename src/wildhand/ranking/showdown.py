"""`Showdown`: what `showdown` returns."""

from collections.abc import Sequence

from wildhand.ranking.hand import Hand, told_apart


def _best_seats(hands: Sequence[Hand | None]) -> tuple[int, ...]:
    strengths = [(hand and hand.strength) or 0 for hand in hands]
    best = max(strengths)
    return tuple(seat for seat, strength in enumerate(strengths) if strength == best > 0)


class Showdown:
    """Each player's best hand, and who wins."""

    __slots__ = ("_hands", "_lows")

    def __init__(self, hands: tuple[Hand, ...], lows: tuple[Hand | None, ...] | None = None) -> None:
        self._hands = hands
        self._lows = lows

    @property
    def hands(self) -> tuple[Hand, ...]:
        """In a split game, the highs."""
        return self._hands

    @property
    def winners(self) -> tuple[int, ...]:
        """Indexes into `hands`, from 0; more than one is a tie."""
        return _best_seats(self._hands)

    @property
    def lows(self) -> tuple[Hand | None, ...] | None:
        """In a split game: each seat's low, or None if it has none."""
        return self._lows

    @property
    def low_winners(self) -> tuple[int, ...] | None:
        """In a split game. It is empty if no low qualifies."""
        return None if self._lows is None else _best_seats(self._lows)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's fraction of the pot."""
        halves = self.winners, self.low_winners or self.winners
        return tuple(sum((seat in half) / len(half) for half in halves) / 2 for seat in range(len(self._hands)))

    def descriptions(self, language: str = "en") -> tuple[str, ...]:
        """Each seat's hand in words, with the kickers that set it apart from the others."""
        return told_apart(self._hands, language)

    def __repr__(self) -> str:
        lows = "" if self._lows is None else f", lows={self._lows}, low_winners={self.low_winners}"
        return f"Showdown(hands={self._hands}, winners={self.winners}{lows})"

    def __reduce__(self) -> tuple[object, ...]:
        return Showdown, (self._hands,) if self._lows is None else (self._hands, self._lows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Showdown):
            return NotImplemented
        return self._hands == other._hands and self._lows == other._lows

    def __hash__(self) -> int:
        return hash(self._hands)
