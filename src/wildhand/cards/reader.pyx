"""Turns any argument that takes cards into checked cards."""

from wildhand.cards.cardset cimport list_ids, no_cards
from wildhand.cards.text cimport MOST_CARDS, CardList, append_card, placed, scan_item, scan_text

from wildhand.cards.card import CARDS, Card
from wildhand.cards.names import ASCII_NAMES, CHINESE_NAMES, RANK_LETTERS, STYLES, SUIT_LETTERS
from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.support.options import is_missing, one_of, refuse_labels, typed

include "text_rows.pxi"


cdef void fill_codes():
    cdef int code
    for code in range(128):
        RANK_CODES[code] = SUIT_CODES[code] = IDS
    for code, letter in enumerate(RANK_LETTERS):
        RANK_CODES[ord(letter)] = RANK_CODES[ord(letter.lower())] = 4 * code
    for code, letter in enumerate(SUIT_LETTERS):
        SUIT_CODES[ord(letter)] = SUIT_CODES[ord(letter.upper())] = code


fill_codes()
CARD_TYPE = <PyTypeObject*>Card


cdef inline int add_card(CardSet* held, int card, bint chinese, str where) except -1:
    if held.bits & CLASH[card]:
        if card == JOKER:
            raise CardError(Message("third_joker", where))
        as_written = f" ({CHINESE_NAMES[card]})" if chinese else ""
        raise CardError(Message("repeated_card", where, card=ASCII_NAMES[card] + as_written))
    held[0] = joined(held[0], SINGLE[card])
    return 0


cdef int add_cards(CardSet* held, uint64_t bits, bint chinese, str where) except -1:
    """Add a set of cards to `held`, which must have none of them."""
    cdef int ids[IDS]
    cdef int index
    for index in range(list_ids(bits, ids)):
        add_card(held, ids[index], chinese, where)
    return 0


cdef object items_of(object source, str where):
    if type(source) is list or type(source) is tuple:
        return iter(source)
    if not (hasattr(source, "ndim") and hasattr(source, "dtype")):
        refuse_labels(where, source)
    else:
        if source.ndim != 1:
            raise TypeError(f"{placed(where)}an array of cards has one axis, not {source.ndim}; see evaluate_batch")
        if getattr(source.dtype, "kind", None) in ("i", "u") and len(source) <= MOST_CARDS:
            source = source.tolist()  # several times faster than an array's own iterator
    try:
        return iter(source)
    except TypeError:
        raise TypeError(
            f"{placed(where)}expected a string or an iterable of cards, not {typed(source)}"
        ) from None


cdef int read_list(object source, CardList* cards, CardSet* held, str where) except -1:
    """Fill `cards` in the order given, and add them to `held`."""
    cdef int index
    cards.chinese = False
    if PyUnicode_CheckExact(source) and is_short_ascii(source):
        cards.count = read_ascii(PyUnicode_1BYTE_DATA(source), PyUnicode_GET_LENGTH(source), held, cards.ids)
        if cards.count != GAVE_UP:
            return 0
    cards.count = 0
    if isinstance(source, str):
        scan_text(source if PyUnicode_CheckExact(source) else str.__str__(source), cards, where)
    else:
        for item in items_of(source, where):
            if (<PyObject*>item).ob_type == CARD_TYPE and small_value(<PyObject*>item) < IDS:
                append_card(cards, <int>small_value(<PyObject*>item), where)
            else:
                scan_item(item, cards, where)
    for index in range(cards.count):
        add_card(held, cards.ids[index], cards.chinese, where)
    return 0


cdef int read_any(object source, CardSet* held, bint* chinese, str where) except -1:
    cdef CardList cards
    read_list(source, &cards, held, where)
    chinese[0] |= cards.chinese
    return cards.count


cdef bint is_missing_scalar(object source) except -1:
    return is_missing(source)


cdef object without_gaps(object source):
    """Less what is None, NaN or NA, as the turn and the river are in a table's row for a flop."""
    if is_absent(source):
        return ()
    if isinstance(source, (list, tuple)) or (getattr(source, "ndim", 0) == 1 and has_text_items(source)):
        return [item for item in source if not is_absent(item)] if len(source) <= MOST_CARDS else source
    return source


cdef bint has_text_items(object array) except -1:
    return getattr(getattr(array, "dtype", None), "kind", "") == "O"


def optional_cards(cards, str where not None, beside=()):
    """`named_cards`, for a board or dead cards, of which all or some may be missing."""
    return () if cards is None else named_cards(without_gaps(cards), where, beside)


def named_cards(cards, str where not None, beside=()):
    """`parse_cards`, with `where` as the field of its errors; no card may repeat one of those `beside` it."""
    cdef CardList listed
    cdef CardSet held = no_cards()
    read_list(beside, &listed, &held, where)
    read_list(cards, &listed, &held, where)
    return tuple([CARDS[listed.ids[index]] for index in range(listed.count)])


def parse_cards(cards):
    """Return the `Card`s of a string, or of an iterable of ids, `Card`s or one-card strings, in the order given.

    Every argument that takes cards reads them in this way. An unknown or repeated card raises `CardError`.

    >>> parse_cards("As 10h joker")
    (Card('As'), Card('Th'), Card('W'))
    >>> parse_cards([0, "Kd"])
    (Card('2c'), Card('Kd'))
    """
    return named_cards(cards, "cards")


def count_cards(str text not None):
    """How many cards a text names; zero if it is not cards."""
    try:
        return len(named_cards(text, ""))
    except CardError:
        return 0


def format_cards(cards, style="ascii"):
    """Return cards as one string, in the `style` "ascii" (As Th W), "unicode" (A♠ T♥ 🃏) or "chinese" (黑A,红10,鬼).

    >>> format_cards([51, 34, 52])
    'As Th W'
    """
    names, separator = STYLES[one_of("style", style, STYLES)]
    return separator.join([names[card] for card in parse_cards(cards)])
