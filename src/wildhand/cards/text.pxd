from libc.stdint cimport uint8_t


cdef enum:
    MOST_CHARACTERS = 4096
    MOST_CARDS = 1000  # options.MOST_ITEMS

# Cards in the order given, before any check for repeats. Every joker is 52.
cdef struct CardList:
    int count
    bint chinese
    uint8_t ids[MOST_CARDS]


cdef inline str placed(str where):
    """The start of the text of a TypeError."""
    return where and where + ": "


cdef int append_card(CardList* cards, int card, str where) except -1
cdef int scan_text(str text, CardList* cards, str where) except -1
cdef int scan_item(object item, CardList* cards, str where) except -1
