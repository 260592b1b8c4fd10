# The generator passes a board as its `CardBits`, so that NumPy can sort many.

from wildhand.cards.cardset cimport (
    IDS, SINGLE, CardBits, CardSet, count_bits, joined, jokers_in, list_ids, naturals_in, no_cards,
)


cdef inline int size_of_board(CardBits bits) noexcept nogil:
    return count_bits(naturals_in(bits)) + jokers_in(bits)


cdef inline CardSet board_of(CardBits bits) noexcept nogil:
    cdef int ids[IDS]
    cdef int at
    cdef CardSet cards = no_cards()
    for at in range(list_ids(bits, ids)):
        cards = joined(cards, SINGLE[ids[at]])
    return cards
