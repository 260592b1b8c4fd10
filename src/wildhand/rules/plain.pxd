cimport cython
from libc.stdint cimport uint16_t, uint32_t

from wildhand.rules.shape cimport TOP_STRENGTH


@cython.final
cdef class PlainRanking:
    cdef int lowest_id
    cdef bint unique, bug
    cdef uint32_t shapes[TOP_STRENGTH + 1]
    cdef uint16_t strengths[13 * 13 * 13 * 13 * 13][2]  # [the ranks in any order, in base 13][all of one suit]

    cdef int natural_strength(self, const int* five) noexcept nogil
    cdef int best_from(self, int* five, int place, bint needs_run_or_suit) noexcept nogil
    cdef int strength(self, const int* five) noexcept nogil
