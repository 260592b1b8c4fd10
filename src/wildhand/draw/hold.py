"""`Hold`: one way to keep some cards and draw the rest."""

from typing import NamedTuple

from wildhand.cards.card import Card
from wildhand.cards.names import ACE, RANK_LETTERS
from wildhand.cards.reader import format_cards
from wildhand.draw.drawing import count_types
from wildhand.odds.model.result import type_shares
from wildhand.rules.game import Game, structure_of
from wildhand.rules.hand_type import HandType


class Deal(NamedTuple):
    hand: tuple[Card, ...]
    gone: tuple[Card, ...]  # the other cards that cannot be drawn
    game: Game


def split_hand(hand: tuple[Card, ...], places: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The cards at the places that have a bit, and the others."""
    keep = tuple(card for place, card in enumerate(hand) if places >> place & 1)
    return keep, tuple(card for place, card in enumerate(hand) if not places >> place & 1)


class Hold:
    """One way to keep some of a hand and draw the rest, as `holds` gives it.

    >>> best = holds("As Ks Qs Js 7d", pays="jacks-or-better")[0]
    >>> format_cards(best.keep), format_cards(best.discard), round(best.value, 2)
    ('As Ks Qs Js', '7d', 18.55)
    """

    __slots__ = ("_deal", "_places", "_stderr", "_types", "_value")

    def __init__(self, deal: Deal, places: int, value: float, stderr: float) -> None:
        self._deal = deal
        self._places = places  # a bit for each card that is kept
        self._value = value
        self._stderr = stderr

    @property
    def keep(self) -> tuple[Card, ...]:
        """The cards to keep, in the order of the hand."""
        return split_hand(self._deal.hand, self._places)[0]

    @property
    def discard(self) -> tuple[Card, ...]:
        """The cards to throw away, in the order of the hand."""
        return split_hand(self._deal.hand, self._places)[1]

    @property
    def value(self) -> float:
        """The expected pay for a coin under a pay table, or else the equity against the opponents."""
        return self._value

    @property
    def stderr(self) -> float:
        """The standard error of `value`, which is 0 if that is exact."""
        return self._stderr

    @property
    def hand_types(self) -> dict[HandType, float]:
        """The exact share of each `HandType` that its next draw makes, from all cards that are not known.

        They are counted when first asked for.
        """
        if not hasattr(self, "_types"):
            counts = [*map(sum, _counted_draws(self))]
            self._types = type_shares(counts, sum(counts))
        return self._types

    def __reduce__(self) -> tuple[object, ...]:
        return Hold, (self._deal, self._places, self._value, self._stderr)

    def __eq__(self, other: object) -> bool:
        return self.__reduce__() == other.__reduce__() if isinstance(other, Hold) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __repr__(self) -> str:
        return f"<Hold {format_cards(self.keep) or 'nothing'}: {self.value:.4f}>"


def _counted_draws(hold: Hold) -> list[list[int]]:
    return count_types(hold._deal.game, hold.keep, hold.discard + hold._deal.gone)


def lows_made(hold: Hold) -> dict[str, float] | None:
    """The share of each low that its next draw makes, best first; or None if the game's first order is no low.

    Players call a badugi, or five cards with no pair, by the highest rank, whose letter is the key. Any other hand has
    the name of its type.
    """
    order = structure_of(hold._deal.game).orders[0]
    if not order.is_low:
        return None
    counts = _counted_draws(hold)
    is_badugi, total = order.size == 4, sum(map(sum, counts))
    whole, *others = sorted((kind for kind in HandType if (kind >= HandType.ONE_CARD) == is_badugi), reverse=is_badugi)
    made = {RANK_LETTERS[rank]: counts[whole][rank] for rank in range(ACE + 1)}
    made |= {kind.name.lower(): sum(counts[kind]) for kind in others}
    return {name: count / total for name, count in made.items() if count}
