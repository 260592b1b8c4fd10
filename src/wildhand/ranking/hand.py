"""`Hand`: what `get_max` returns."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from operator import eq

from wildhand.cards.card import Card
from wildhand.cards.names import JOKER
from wildhand.cards.reader import format_cards
from wildhand.rules.hand_keys import hand_key
from wildhand.rules.hand_type import HandType
from wildhand.rules.orders import BADUGIS
from wildhand.rules.words import describe, kickers_of
from wildhand.support.notebook import html_table

HTML_HEADER = ("Cards", "Hand", "Strength")


class Hand:
    """The cards that play, as `get_max` and `showdown` give them.

    Hands compare and hash by strength, but those of different decks or orders cannot be ordered. A partial hand has no
    strength, and compares by its type and then by its ranks.

    >>> hand = get_max("Kh Ks", "9h 9d 4h 2h W")
    >>> str(hand), hand.substitutes, hand.description
    ('Ks Kh W 9h 9d', (Card('Kd'),), 'Full house, kings over nines')
    >>> hand > get_max("Ah Jh 8h 4h 2h")
    True
    """

    __slots__ = ("_cards", "_deck", "_strength", "_style", "_substitutes", "_type", "_wild_places")

    def __init__(
        self,
        cards: tuple[Card, ...],
        substitutes: tuple[Card, ...],
        strength: int | None,
        hand_type: HandType,
        deck: str,  # the label of its order, which for a high is the deck
        style: str,
        wild_places: int | None = None,  # a bit for each wild card, unless those are just the jokers
    ) -> None:
        self._cards = cards
        self._substitutes = substitutes
        self._strength = strength
        self._type = hand_type
        self._deck = deck
        self._style = style
        self._wild_places = wild_places

    @property
    def cards(self) -> tuple[Card, ...]:
        """The five or three cards, most significant first, with a wild card as itself. In badugi, those that count."""
        return self._cards

    @property
    def substitutes(self) -> tuple[Card, ...]:
        """The card that each wild card in `cards` stands for."""
        return self._substitutes

    @property
    def strength(self) -> int | None:
        """The number that `evaluate` gives, of which the greater wins. It is None for a partial hand."""
        return self._strength

    @property
    def type(self) -> HandType:
        """The kind of the hand, as a `HandType`."""
        return self._type

    @property
    def description(self) -> str:
        """The hand in English words, such as "Full house, kings over nines"."""
        return self.describe()

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks of its cards after substitution, most significant first, from 0 (deuce) to 12 (ace)."""
        return tuple([card // 4 for card in (substituted(self) if self._substitutes else self._cards)])

    def describe(self, language: str = "en", kickers: bool = False) -> str:
        """Return the hand in words, in English ("en") or Chinese ("zh"). With `kickers`, it names those too."""
        return describe(self._type, self.ranks, self._deck, language, 4 if kickers else 0)

    def __str__(self) -> str:
        return format_cards(self._cards, self._style)

    def __repr__(self) -> str:
        return f"<Hand {self}: {self.description}>"

    def _repr_html_(self) -> str:
        return html_table([HTML_HEADER, html_cells(self, self.description)])

    def __reduce__(self) -> tuple[object, ...]:
        fields = self._cards, self._substitutes, self._strength, self._type, self._deck, self._style
        return Hand, fields if self._wild_places is None else (*fields, self._wild_places)

    def __hash__(self) -> int:
        # Only in badugi can a partial hand equal a whole one.
        return hash(self._key() if self._strength is None or self._deck in BADUGIS else self._strength)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._deck == other._deck and self._lead(other) == 0

    def __lt__(self, other: Hand) -> bool:
        return self._lead(other) < 0 if isinstance(other, Hand) else NotImplemented

    def __le__(self, other: Hand) -> bool:
        return self._lead(other) <= 0 if isinstance(other, Hand) else NotImplemented

    def _lead(self, other: Hand) -> int:
        if self._deck != other._deck:
            raise TypeError(f"hands of different decks or orders ({self._deck!r} and {other._deck!r}) have no order")
        if self._strength is None or other._strength is None:
            return (self._key() > other._key()) - (self._key() < other._key())
        return self._strength - other._strength

    def _key(self) -> tuple[int, ...]:
        return hand_key((self._type, self.ranks), self._deck)


def wild_places(hand: Hand) -> list[int]:
    """Where its wild cards stand in `cards`."""
    places = hand._wild_places
    return [at for at, card in enumerate(hand.cards) if (card == JOKER if places is None else places >> at & 1)]


def substituted(hand: Hand) -> list[Card]:
    """A hand's cards, with each wild one replaced by the card that it stands for."""
    cards = list(hand.cards)
    for place, card in zip(wild_places(hand), hand.substitutes, strict=True):
        cards[place] = card
    return cards


def html_cells(hand: Hand | None, words: str | None) -> list[str]:
    if hand is None:
        return [""] * len(HTML_HEADER)
    meant = f" ({' '.join(map(str, hand.substitutes))})" if hand.substitutes else ""
    return [str(hand) + meant, words or "", str(hand.strength or "")]


def told_apart(hands: Sequence[Hand], language: str) -> tuple[str, ...]:
    """Each in words, with the kickers that set it apart from the others."""
    names = [hand.describe(language) for hand in hands]
    if len(set(names)) == len(names):
        return tuple(names)
    kickers = [kickers_of(hand.type, hand.ranks, hand._deck) for hand in hands]
    rivals = set(zip(names, kickers, strict=True))

    def needed(name: str, own: Sequence[int]) -> int:
        others = (other for other_name, other in rivals if other_name == name and other != own)
        return max((1 + [*map(eq, own, other)].index(False) for other in others), default=0)

    return tuple(
        describe(hand.type, hand.ranks, hand._deck, language, needed(name, own)) if names.count(name) > 1 else name
        for hand, name, own in zip(hands, names, kickers, strict=True)
    )


def __getattr__(name: str) -> object:
    """Earlier pickles look for `Showdown` here."""
    if name == "Showdown":
        return sys.modules["wildhand"].Showdown
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
