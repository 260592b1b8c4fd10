# A shape is a hand without its suits, in one word: the HandType from bit 20, and below it five ranks of 4 bits each,
# the most significant highest.

from libc.stdint cimport uint32_t


cdef enum:
    STRAIGHT = 5
    FLUSH = 6
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10
    ONE_CARD = 12  # of badugi, whose shapes have one rank for each card that counts
    HAND_TYPE_LIMIT = 16  # one past the last HandType
    TOP_STRENGTH = 7475


cdef inline int shape_type(uint32_t shape) noexcept nogil:
    return shape >> 20


cdef inline int shape_rank(uint32_t shape, int place) noexcept nogil:
    return (shape >> (16 - 4 * place)) & 15


cdef inline bint is_suited(uint32_t shape) noexcept nogil:
    return shape_type(shape) in (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH)
