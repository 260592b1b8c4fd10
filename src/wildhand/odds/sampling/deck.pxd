from libc.stdint cimport int8_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport IDS
from wildhand.odds.sampling.random cimport Random
from wildhand.odds.spot cimport Spot


cdef enum:
    LANES = 256
    COLUMN_WORDS = LANES >> 2

# One card of each of LANES deals.
ctypedef int8_t[LANES] Column

# 16 random bits for each lane.
cdef union ColumnBits:
    uint64_t words[COLUMN_WORDS]
    uint16_t parts[LANES]

# The cards of the ranges fill the first columns, and the unknown cards follow.
cdef struct Deck:
    bint avx2
    int lowest_id
    int left  # once the ranges are dealt
    int ranged_count
    int unknown_count
    int known_count
    int8_t known[IDS]  # ascending

cdef int set_deck(Deck* deck, Spot spot, int range_count) except -1
cdef void deal_unknown(const Deck* deck, Random* random, Column* columns) noexcept nogil
