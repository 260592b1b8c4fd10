"""What all answers share. In JSON, cards are ASCII names, a type is its lower-case name, and seats count from 0."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

import simplejson

from wildhand.cards.card import Card
from wildhand.cards.names import ASCII_NAMES
from wildhand.rules.hand_type import HandType

_Result = TypeVar("_Result")
_Document = TypeVar("_Document")

Document = dict[str, object]

_TYPE_NAMES = {kind: kind.name.lower() for kind in HandType}
# `json` has no way to write a Decimal as a number, and a float would lose the cents of a large one.
_ENCODER = simplejson.JSONEncoder(use_decimal=True, allow_nan=True, namedtuple_as_object=False, check_circular=False)


class Answer(NamedTuple, Generic[_Result, _Document]):
    """The library's result, and a call that gives its JSON form. A report in text need not wait for that form."""

    result: _Result
    document: Callable[[], _Document]


def json_text(document: object) -> str:
    """Each `Decimal` is a number with all its digits. The text is ASCII, since it may quote half a surrogate pair."""
    return _ENCODER.encode(document)


def card_names(cards: Iterable[Card]) -> list[str]:
    return [ASCII_NAMES[card] for card in cards]


def type_name(hand_type: HandType) -> str:
    return _TYPE_NAMES[hand_type]
