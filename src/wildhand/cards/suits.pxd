# Renaming suits, in masks with bit `id` for each card.

from libc.stdint cimport uint8_t, uint64_t


cdef enum:
    SUIT_ORDERS = 24

cdef extern from "wildhand/cards/constants.h" nogil:
    uint8_t SUIT_ORDER[SUIT_ORDERS][4]  # the first renames nothing


cdef inline uint64_t renamed(uint64_t ids, int order) noexcept nogil:
    cdef uint64_t clubs = 0x1111111111111
    cdef const uint8_t* suits = SUIT_ORDER[order]
    return (
        (ids & clubs) << suits[0] | (ids >> 1 & clubs) << suits[1] | (ids >> 2 & clubs) << suits[2]
        | (ids >> 3 & clubs) << suits[3] | ids >> 52 << 52
    )


cdef inline int copies_of(uint64_t ids, const int* orders, int count) noexcept nogil:
    """How many sets these ids stand for under a group of orders; zero if another set stands for them."""
    cdef int at, unchanged = 1
    for at in range(1, count):
        if renamed(ids, orders[at]) < ids:
            return 0
        unchanged += renamed(ids, orders[at]) == ids
    return count // unchanged
