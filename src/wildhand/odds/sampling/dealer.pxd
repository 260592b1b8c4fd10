cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t

from wildhand.lookup.slots cimport HAND_NUMBERS
from wildhand.odds.sampling.deck cimport LANES, Column
from wildhand.odds.sampling.random cimport Random
from wildhand.odds.sampling.walker cimport Walker
from wildhand.odds.spot cimport MOST_PLAYERS, Spot


cdef enum:
    POOL_SIZE = 2 * LANES

# Two ids, a byte each.
ctypedef uint16_t Pair

# A slot of an alias table: it gives its own hand with chance `keep` / 2 ** 53, and otherwise the other one.
cdef struct Alias:
    uint64_t keep
    Pair hands[2]

cdef struct RangeTable:
    int count
    Pair hands[HAND_NUMBERS]
    Alias* aliases  # none for a range of equal weights
    int alias_bits

# The ranges' hands in deals that are drawn and not yet used.
cdef struct Pool:
    int count
    int64_t tries_left
    Pair hands[MOST_PLAYERS][POOL_SIZE]


@cython.final
cdef class Dealer:
    cdef Spot spot
    cdef int range_count
    cdef int range_seats[MOST_PLAYERS]  # range i is in columns 2i and 2i + 1
    cdef RangeTable tables[MOST_PLAYERS]
    cdef readonly Walker walker         # if there is one, it draws the ranges

    cdef void try_walks(self, Random* random, Pool* pool) noexcept nogil
    cdef void fill_pool(self, Random* random, Pool* pool, int wanted) noexcept nogil
    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil
