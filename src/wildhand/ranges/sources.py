"""The hands of a range, from text or from a collection."""

from collections.abc import Iterable, Mapping
from math import comb
from numbers import Real
from typing import Any

from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import CardError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_classes import hand_mask
from wildhand.ranges.hand_lists import HandList, from_weights
from wildhand.ranges.parser import read_holdem
from wildhand.ranges.reading import MOST_CHARACTERS, current_reading
from wildhand.ranges.simple_text import read_simple_text
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.options import quoted, refuse_labels, shown, typed


def read_text(text: str, game: Game, is_monker: bool = False) -> HandList:
    if len(text) > MOST_CHARACTERS:
        raise RangeError(Message("range_text_too_long", count=len(text), most=MOST_CHARACTERS))
    if is_monker:
        with LATE_IMPORTS:
            from wildhand.ranges.monker import read_names  # it needs NumPy

        hands = read_names(text, game)
    elif game.hole_size == 2:
        hands = (type(text) is str and read_simple_text(text, game)) or read_holdem(text, game, current_reading())
    else:
        with LATE_IMPORTS:
            from wildhand.ranges.omaha.parser import read_omaha  # it compiles its expressions

        hands = read_omaha(text, game, current_reading())
    if not hands:
        raise RangeError(Message("empty_range_text", given=shown(text)))
    return hands


def read_entries(source: object, game: Game) -> HandList:
    """A mapping of hands to weights, or an iterable of hands or of (hand, weight) pairs. A later one wins."""
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise TypeError(f"a range is text, a mapping of hands to weights or an iterable of hands, not {typed(source)}")
    if hasattr(type(source), "columns"):
        refuse_labels("range", source)
    most = max(MOST_CHARACTERS, comb(54, game.hole_size))
    weights: dict[int, float] = {}
    for number, entry in enumerate(source.items() if isinstance(source, Mapping) else source):
        if number == most:
            raise RangeError(Message("too_many_entries", most=most))
        hand, weight = entry if isinstance(source, Mapping) or _has_weight(entry) else (entry, 1)
        if isinstance(weight, bool) or not isinstance(weight, Real) or not (weight <= 1 and not weight < 0):
            raise RangeError(Message("wrong_entry_weight", hand=shown(hand), given=quoted(weight)))
        for mask, own in _hands_of(hand, game):
            weights[mask] = own * float(weight)
    return from_weights(weights)


def _has_weight(entry: Any) -> bool:
    """Two cards are a pair too, but the first of them is a single card."""
    if not isinstance(entry, tuple | list) or len(entry) != 2:
        return False
    return count_cards(entry[0]) != 1 if isinstance(entry[0], str) else isinstance(entry[0], Iterable)


def _hands_of(hand: object, game: Game) -> Iterable[tuple[int, float]]:
    """Exact cards, or text such as AKs."""
    if isinstance(hand, str) and count_cards(hand) != game.hole_size:
        listed = read_text(hand, game)
        return ((mask, listed.weight_of(mask)) for mask in memoryview(listed.hands).cast("Q"))
    try:
        cards = named_cards(hand, "a hand of the range")
        check_in_deck(cards, game, "a hand of the range")
    except CardError as error:
        raise RangeCardError(Message("in_hand_of_range", reason=message_of(error).at(None))) from None
    if len(cards) != game.hole_size:
        reason = Message("wrong_card_count", expected=game.hole_size, count=len(cards))
        raise RangeCardError(Message("in_hand_of_range", reason=reason))
    return [(hand_mask(*cards), 1)]
