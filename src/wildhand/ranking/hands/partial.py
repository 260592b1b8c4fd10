"""Hands with fewer cards than their order takes, which make no straight or flush and are in no table."""

from itertools import combinations

from wildhand.cards.card import CARDS, Card
from wildhand.cards.names import ACE
from wildhand.ranking.hand import Hand
from wildhand.rules.high_hands import grouped
from wildhand.rules.low_hands import low_key, low_shape, low_value
from wildhand.rules.orders import BADUGIS, LOW_LABELS


def partial_hand(cards: list[Card], wild: list[Card], order: str, bug: bool, style: str) -> Hand:
    """`wild` are those of `cards` that are; `order` is the label of the order."""
    tame = sorted((card for card in cards if card not in wild), reverse=True)
    if order in BADUGIS:
        choices = (list(some) for size in range(len(tame) + 1) for some in combinations(tame, size))
        counting = [
            some
            for some in choices
            if len({card.rank for card in some}) == len({card.suit for card in some}) == len(some)
        ]
        tame = max(
            counting,
            key=lambda some: (len(some), low_key(low_shape(_filled(some, len(wild), order) or (0,), order), order)),
        )
    if order in LOW_LABELS:
        hand_type, ranks = low_shape(_filled(tame, len(wild), order), order)
    else:
        best = ACE if bug or not tame else grouped(card.rank for card in tame)[1][0]
        hand_type, ranks = grouped([*(card.rank for card in tame), *[best] * len(wild)])

    shown, substitutes, places, played = [], [], 0, list(tame)
    for place, rank in enumerate(ranks):
        natural = next((card for card in tame if card.rank == rank and card not in shown), None)
        shown.append(wild.pop() if natural is None else natural)
        if natural is None:
            taken = {card.suit for card in played if card.rank == rank or order in BADUGIS}
            played.append(CARDS[4 * rank + max(suit for suit in range(4) if suit not in taken)])
            substitutes.append(played[-1])
            places |= 1 << place
    return Hand(tuple(shown), tuple(substitutes), None, hand_type, order, style, places)


def _filled(tame: list[Card], wilds: int, order: str) -> tuple[int, ...]:
    """The ranks of a low, in which each wild card is the lowest that it lacks."""
    ranks = [card.rank for card in tame]
    return (*ranks, *sorted(set(range(13)).difference(ranks), key=lambda rank: low_value(rank, order))[:wilds])
