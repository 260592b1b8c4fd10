cimport cython
from libc.stdint cimport int8_t, int64_t, uint64_t

from wildhand.cards.cardset cimport IDS
from wildhand.odds.sampling.random cimport Random
from wildhand.odds.sampling.walker cimport Walker
from wildhand.odds.spot cimport MOST_PLAYERS, Spot


cdef enum:
    LANES = 256

# One card of each of LANES deals.
ctypedef int8_t[LANES] Column

# A slot of Walker's alias table: it gives its own hand with chance `keep` / 2 ** 53, and otherwise the other one.
cdef struct Alias:
    uint64_t keep
    uint64_t hands[2]

# The cards of the ranges fill the first columns, and the unknown cards follow.
cdef struct Deck:
    int lowest_id
    int left  # once the ranges are dealt
    int ranged_count
    int unknown_count
    int known_count
    int8_t known[IDS]  # ascending

# Up to LANES tries at dealing the ranges.
cdef struct Tries:
    uint64_t hands[MOST_PLAYERS][LANES]
    int alive[LANES]      # the tries without a clash so far
    uint64_t used[LANES]  # and their cards


@cython.final
cdef class Dealer:
    cdef Spot spot
    cdef Deck deck
    cdef int range_count
    cdef int range_seats[MOST_PLAYERS]  # range i is in columns 2i and 2i + 1
    cdef Alias* aliases[MOST_PLAYERS]   # none for a range of equal weights
    cdef int alias_bits[MOST_PLAYERS]
    cdef readonly Walker walker         # if there is one, it draws the ranges

    cdef int build_aliases(self, int number) except -1
    cdef int try_walks(self, Random* random, Tries* tries, int count) noexcept nogil
    cdef void draw_hands(self, Random* random, int number, uint64_t* hands, int count) noexcept nogil
    cdef int try_ranges(self, Random* random, Tries* tries, int count) noexcept nogil
    cdef int draw_ranges(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil
    cdef int deal(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil
