from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport CardSet
from wildhand.lookup.store cimport RankTable


cdef enum:
    MOST_HOLE_PAIRS = 15
    MOST_BOARD_TRIPLES = 10

cdef int hole_pairs(uint64_t hole, CardSet* pairs) noexcept nogil
cdef int board_triples(uint64_t board, CardSet* triples) noexcept nogil
cdef int omaha_flush(const RankTable* table, int hole_slot, int board_slot) noexcept nogil
cdef int omaha_strength(const RankTable* table, uint64_t hole, uint64_t board) noexcept nogil
