"""The card bytes of texas_algorithm, `16 * suit + value`. They are not wildhand's ids."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from wildhand.cards.card import Card
from wildhand.cards.names import JOKER
from wildhand.cards.reader import named_cards
from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.support.options import as_integer, refuse_labels, shown

# By id. That library puts diamonds before clubs.
_BYTES = (*(16 * suit + value for value in range(2, 15) for suit in (1, 0, 2, 3)), 88)
_IDS = {byte: card for card, byte in enumerate(_BYTES)}
_MOST_CARDS = JOKER + 2


def key_of(cards: Iterable[int]) -> int:
    """Two decimal digits for each card, by falling value and then suit."""
    key = 0
    for byte in sorted((_BYTES[card] for card in cards), key=lambda byte: (byte % 16, byte), reverse=True):
        key = 100 * key + byte
    return key


def cards_from_key(key: int | Iterable[int]) -> tuple[Card, ...]:
    """Return the `Card`s of a texas_algorithm key, such as `get_win_max` gives, or of a list of its bytes.

    A byte is `16 * suit + value` (diamonds 0, clubs 1, hearts 2, spades 3; values 2 to 14), or 88 for a joker.

    >>> format_cards(cards_from_key(6255535150))
    'As 7s 5s 3s 2s'
    >>> cards_from_key([14, 88])
    (Card('Ad'), Card('W'))
    """
    number = as_integer(key)
    if number is not None:
        if not 0 < number < 100**_MOST_CARDS:
            raise CardError(Message("unreadable_key", "key", given=shown(number), most=_MOST_CARDS))
        key = [number // 100**place % 100 for place in reversed(range((len(str(number)) + 1) // 2))]
    elif isinstance(key, str) or not isinstance(key, Iterable):
        raise TypeError(f"key: expected an integer or a list of bytes, not {type(key).__name__} ({shown(key)})")
    refuse_labels("key", key)
    # One card more than a deck holds is enough to be refused, however long the iterable is.
    return named_cards([_card_of(byte) for byte in islice(key, _MOST_CARDS + 1)], "key")


def _card_of(byte: object) -> int:
    number = as_integer(byte)
    if number is None:
        raise TypeError(f"key: a byte is an integer, not {type(byte).__name__} ({shown(byte)})")
    if number not in _IDS:
        raise CardError(Message("unknown_key_byte", "key", given=shown(number)))
    return _IDS[number]
