"""`Card`: an id that prints as a card."""

from __future__ import annotations

from _collections_abc import Iterable

from wildhand.cards.names import ASCII_NAMES, JOKER
from wildhand.cards.text import card_id

TYPE_CHECKING = False  # Importing `typing` would take as long as all else that one `evaluate` loads.
if TYPE_CHECKING:
    from typing import SupportsIndex
else:
    SupportsIndex = int

Cards = str | Iterable[SupportsIndex | str]


class Card(int):
    """One card, made from its id or its name. It is an `int` that prints as a card.

    The id is `4 * rank + suit`, and every joker is 52. Ranks run from 0 (deuce) to 12 (ace); suits are clubs 0,
    diamonds 1, hearts 2 and spades 3.

    >>> card = Card("As")
    >>> int(card), card.rank, card.suit, str(Card(0))
    (51, 12, 3, '2c')
    """

    __slots__ = ()

    def __new__(cls, card: SupportsIndex | str) -> Card:
        number = card_id(card)
        return CARDS[number] if cls is Card else super().__new__(cls, number)

    @property
    def rank(self) -> int:
        """The rank, from 0 (deuce) to 12 (ace). A joker's is 13."""
        return self // 4

    @property
    def suit(self) -> int | None:
        """The suit: clubs 0, diamonds 1, hearts 2 or spades 3. A joker's is None."""
        return None if self == JOKER else self % 4

    def __str__(self) -> str:
        return ASCII_NAMES[self]

    def __format__(self, spec: str) -> str:
        """As a card, unless the format asks for a number, as "d" and "02x" do."""
        return format(int(self) if spec[-1:] in set("bcdeEfFgGnoxX%") else str(self), spec)

    def __repr__(self) -> str:
        return f"Card({ASCII_NAMES[self]!r})"


# By id, 53 included. Sharing them keeps lists of cards in the processor's cache.
_DISTINCT = tuple(int.__new__(Card, number) for number in range(JOKER + 1))
CARDS = (*_DISTINCT, _DISTINCT[JOKER])
