# Reads many strings of cards, for parse_batch.

cimport cython
from cpython.bytearray cimport PyByteArray_AS_STRING, PyByteArray_GET_SIZE, PyByteArray_Resize
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport CardSet, no_cards
from wildhand.cards.text cimport CardList
from wildhand.support.buffers cimport data_of

from wildhand.errors import CardError
from wildhand.messages.message import Message

# From reader.pxd: GAVE_UP, MOST_QUICK_CHARACTERS, is_short_ascii, read_ascii, read_list


cdef inline int read_fixed_width(const uint32_t* codes, Py_ssize_t width, uint8_t* ids) noexcept:
    """An item of a NumPy array of strings, which is padded with zeros."""
    cdef uint8_t text[MOST_QUICK_CHARACTERS + 1]
    cdef CardSet held = no_cards()
    cdef uint32_t either = 0
    cdef Py_ssize_t at
    while width and codes[width - 1] == 0:
        width -= 1
    if width > MOST_QUICK_CHARACTERS:
        return GAVE_UP
    for at in range(width):
        text[at] = <uint8_t>codes[at]
        either |= codes[at]
    text[width] = 0
    return read_ascii(text, width, &held, ids) if either < 128 else GAVE_UP


@cython.boundscheck(True)  # another thread may shorten the list
def read_text_rows(rows, Py_ssize_t width, bint pad, text_of, blame):
    """The ids of all rows without gaps, and the number in each row, as bytes.

    `rows` is a list, or a contiguous array of native strings of `width` characters. `text_of` gets any item that is no
    string, and returns its text or raises. `blame` gets an error and its row's index, and returns the error to raise.
    """
    cdef Py_ssize_t row = 0, used = 0, count = len(rows)
    cdef const uint32_t* codes = <const uint32_t*>data_of(rows) if width else NULL
    cdef bytearray ids = bytearray(), sizes = bytearray(count)
    cdef CardList cards
    cdef CardSet held
    cdef uint8_t* place
    cdef int size, first_size = 0
    try:
        for row in range(count):
            if used + MOST_QUICK_CHARACTERS > PyByteArray_GET_SIZE(ids):
                PyByteArray_Resize(ids, used + MOST_QUICK_CHARACTERS + (count - row) * min(first_size + 1, 12))
            place, size = <uint8_t*>PyByteArray_AS_STRING(ids) + used, GAVE_UP
            if width:
                size = read_fixed_width(codes + row * width, width, place)
            else:
                item, held = (<list>rows)[row], no_cards()
                if PyUnicode_CheckExact(item) and is_short_ascii(item):
                    size = read_ascii(PyUnicode_1BYTE_DATA(item), PyUnicode_GET_LENGTH(item), &held, place)
            if size == GAVE_UP:
                item, held = rows[row], no_cards()
                read_list(item if isinstance(item, str) else text_of(item), &cards, &held, "")
                size = cards.count
                memcpy(place, cards.ids, size)
            if row == 0:
                first_size = size
            elif size != first_size and not pad:
                raise CardError(Message("uneven_text_rows", expected=first_size, count=size))
            PyByteArray_AS_STRING(sizes)[row] = size
            used += size
            if row % 65536 == 65535:
                PyErr_CheckSignals()
    except (CardError, TypeError) as error:
        raise blame(error, row) from None
    PyByteArray_Resize(ids, used)
    return ids, sizes
