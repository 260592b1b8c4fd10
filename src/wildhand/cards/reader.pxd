# The boundary: any argument that takes cards becomes a checked CardSet here.
#
# The inline readers know only plain ASCII and lists of ids. At anything else, a fault included, they give up and
# `read_any` starts again, so each notation and each message exists once.

from cpython.object cimport PyObject, PyTypeObject
from cpython.sequence cimport PySequence_Check
from libc.stdint cimport uint8_t, uint64_t

from wildhand.cards.cardset cimport CLASH, IDS, JOKER, SINGLE, CardSet, joined
from wildhand.cards.text cimport CardList


cdef extern from "wildhand/cards/objects.h":
    PyTypeObject PyLong_Type
    size_t small_value(PyObject* number)
    bint has_steady_items(object source)
    bint PyUnicode_CheckExact(object source)
    bint PyUnicode_IS_COMPACT_ASCII(object text)
    Py_ssize_t PyUnicode_GET_LENGTH(object text)
    const uint8_t* PyUnicode_1BYTE_DATA(object text)
    Py_ssize_t PySequence_Fast_GET_SIZE(object sequence)
    PyObject** PySequence_Fast_ITEMS(object sequence)

cdef enum:
    GAVE_UP = -2
    MOST_QUICK_CHARACTERS = 3 * IDS

# By ASCII code: 4 * rank, and the suit. Anything else is IDS, so the sum is an id only for a real card.
cdef uint8_t RANK_CODES[128]
cdef uint8_t SUIT_CODES[128]
cdef PyTypeObject* CARD_TYPE

cdef int add_cards(CardSet* held, uint64_t bits, bint chinese, str where) except -1
cdef int read_list(object source, CardList* cards, CardSet* held, str where) except -1
cdef int read_any(object source, CardSet* held, bint* chinese, str where) except -1
cdef bint is_missing_scalar(object source) except -1
cdef object without_gaps(object source)


cdef inline bint is_short_ascii(object text) noexcept:
    return PyUnicode_IS_COMPACT_ASCII(text) and PyUnicode_GET_LENGTH(text) <= MOST_QUICK_CHARACTERS


cdef inline int read_ascii(const uint8_t* text, Py_ssize_t length, CardSet* held, uint8_t* ids) noexcept:
    """`text` ends with a zero. `ids` is NULL, or has room for a card for each character."""
    cdef const uint8_t* end = text + length
    cdef CardSet cards = held[0]
    cdef uint64_t clash = 0
    cdef int card, count = 0
    while text < end:
        card = RANK_CODES[text[0]] + SUIT_CODES[text[1]]  # text[1] is at most the closing zero
        if card < JOKER:
            text += 2
        elif text[0] == c" " or text[0] == c",":
            text += 1
            continue
        elif text[0] == c"W":
            card = JOKER
            text += 1
        else:
            return GAVE_UP
        clash |= cards.bits & CLASH[card]
        cards = joined(cards, SINGLE[card])
        if ids != NULL:
            ids[count] = card
        count += 1
    if clash:
        return GAVE_UP
    held[0] = cards
    return count


cdef inline int read_ids(PyObject** items, Py_ssize_t count, CardSet* held) noexcept:
    cdef CardSet cards = held[0]
    cdef uint64_t clash = 0
    cdef size_t card
    cdef Py_ssize_t index
    for index in range(count):
        if items[index].ob_type != CARD_TYPE and items[index].ob_type != &PyLong_Type:
            return GAVE_UP
        card = small_value(items[index])
        if card >= IDS:
            return GAVE_UP
        clash |= cards.bits & CLASH[card]
        cards = joined(cards, SINGLE[card])
    if clash:
        return GAVE_UP
    held[0] = cards
    return <int>count


cdef inline int read_quickly(object source, CardSet* held) noexcept:
    if PyUnicode_CheckExact(source):
        if is_short_ascii(source):
            return read_ascii(PyUnicode_1BYTE_DATA(source), PyUnicode_GET_LENGTH(source), held, NULL)
    elif has_steady_items(source) and PySequence_Fast_GET_SIZE(source) <= IDS:
        return read_ids(PySequence_Fast_ITEMS(source), PySequence_Fast_GET_SIZE(source), held)
    return GAVE_UP


cdef inline int read_cards(object source, CardSet* held, bint* chinese, str where) except -1:
    """Add an argument's cards to `held` and return their number. Chinese notation sets `chinese`."""
    cdef int count = read_quickly(source, held)
    return read_any(source, held, chinese, where) if count == GAVE_UP else count


cdef inline int read_optional_cards(object source, CardSet* held, bint* chinese, str where) except -1:
    """As `read_cards`, for a board or dead cards, of which all or some may be missing."""
    cdef int count = 0 if source is None else read_quickly(source, held)
    return read_any(without_gaps(source), held, chinese, where) if count == GAVE_UP else count


cdef inline bint is_absent(object source) except -1:
    """`is_missing`, at no cost for text, lists and arrays."""
    return source is None or (not PySequence_Check(source) and is_missing_scalar(source))
