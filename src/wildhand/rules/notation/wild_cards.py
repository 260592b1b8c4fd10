"""Reads `wild_cards`."""

import re

from wildhand.cards.card import CARDS, Card
from wildhand.cards.names import JOKER
from wildhand.cards.reader import named_cards
from wildhand.errors import GameError
from wildhand.messages.message import Message

MOST_WILD_CARDS = 16
_RANK = "10|[2-9TJQKA]"


def read_wild_cards(given: object) -> tuple[Card, ...]:
    """From text of ranks and cards, such as "2 Jh Js", or from any cards. Sorted."""
    cards: set[Card] = set()
    if isinstance(given, str):
        ranks = rf"(?i)(?<![^\s,;，、])(?:{_RANK})(?![^\s,;，、]|\s+of\s)"
        for rank in set(re.findall(ranks, given)):
            cards.update(named_cards([rank + suit for suit in "cdhs"], "wild_cards"))
        given = re.sub(ranks, lambda rank: " " * len(rank[0]), given)
    cards.update(() if given is None else named_cards(given, "wild_cards"))
    if CARDS[JOKER] in cards:
        raise GameError(Message("joker_in_wild_cards", "wild_cards"))
    if len(cards) > MOST_WILD_CARDS:
        raise GameError(Message("too_many_wild_cards", "wild_cards", most=MOST_WILD_CARDS, count=len(cards)))
    return tuple(sorted(cards))
