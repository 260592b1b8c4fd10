"""`Hand` and `Showdown`: what `get_max` and `showdown` return."""

from __future__ import annotations

from wildhand.cards.card import Card
from wildhand.cards.names import JOKER
from wildhand.cards.reader import format_cards
from wildhand.rules.hand_type import HandType, describe


class Hand:
    """The five cards that play. Hands compare and hash by strength; those of different decks have no order."""

    __slots__ = ("_cards", "_deck", "_strength", "_style", "_substitutes", "_type")

    def __init__(
        self,
        cards: tuple[Card, ...],
        substitutes: tuple[Card, ...],
        strength: int,
        hand_type: HandType,
        deck: str,
        style: str,
    ) -> None:
        self._cards = cards
        self._substitutes = substitutes
        self._strength = strength
        self._type = hand_type
        self._deck = deck
        self._style = style

    @property
    def cards(self) -> tuple[Card, ...]:
        """The five, most significant first, with a joker shown as a joker."""
        return self._cards

    @property
    def substitutes(self) -> tuple[Card, ...]:
        """The card that each of those jokers stands for."""
        return self._substitutes

    @property
    def strength(self) -> int:
        return self._strength

    @property
    def type(self) -> HandType:
        return self._type

    @property
    def description(self) -> str:
        """Such as "Full house, kings over nines"."""
        return describe(self._type, [card // 4 for card in substituted(self)])

    def __str__(self) -> str:
        return format_cards(self._cards, self._style)

    def __repr__(self) -> str:
        return f"<Hand {self}: {self.description}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (self._cards, self._substitutes, self._strength, self._type, self._deck, self._style)

    def __hash__(self) -> int:
        return hash(self._strength)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._strength == other._strength and self._deck == other._deck

    def __lt__(self, other: Hand) -> bool:
        return self._lead(other) < 0 if isinstance(other, Hand) else NotImplemented

    def __le__(self, other: Hand) -> bool:
        return self._lead(other) <= 0 if isinstance(other, Hand) else NotImplemented

    def _lead(self, other: Hand) -> int:
        if self._deck != other._deck:
            raise TypeError(f"hands of different decks ({self._deck!r} and {other._deck!r}) have no order")
        return self._strength - other._strength


def substituted(hand: Hand) -> list[Card]:
    """A hand's five cards, with each joker replaced by the card that it stands for."""
    substitutes = iter(hand.substitutes)
    return [next(substitutes) if card == JOKER else card for card in hand.cards]


class Showdown:
    """Each player's best hand, and who wins."""

    __slots__ = ("_hands",)

    def __init__(self, hands: tuple[Hand, ...]) -> None:
        self._hands = hands

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self._hands

    @property
    def winners(self) -> tuple[int, ...]:
        """Indexes into `hands`, from 0; more than one is a split pot."""
        best = max(hand.strength for hand in self._hands)
        return tuple(seat for seat, hand in enumerate(self._hands) if hand.strength == best)

    def __repr__(self) -> str:
        return f"Showdown(hands={self._hands}, winners={self.winners})"

    def __reduce__(self) -> tuple[object, ...]:
        return Showdown, (self._hands,)

    def __eq__(self, other: object) -> bool:
        return self._hands == other._hands if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._hands)
