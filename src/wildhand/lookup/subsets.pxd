# Sets of ids in colexicographic order, which is the order of their masks as numbers.

from wildhand.cards.cardset cimport IdMask, lowest_bit
from wildhand.lookup.slots cimport CHOOSE


cdef inline int subset_number(IdMask ids) noexcept nogil:
    """Among the sets of its size, which is at most six."""
    cdef int size = 0, number = 0
    while ids:
        size += 1
        number += CHOOSE[lowest_bit(ids)][size]
        ids &= ids - 1
    return number


cdef inline IdMask next_subset(IdMask ids) noexcept nogil:
    """Gosper's step. `ids` is not empty."""
    cdef IdMask moved = ids + (ids & (~ids + 1))
    return moved | (ids & ~moved) >> (lowest_bit(ids) + 1)
