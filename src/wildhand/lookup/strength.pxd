# The strength of checked cards.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport CardSet, long_suits, lowest_bit
from wildhand.lookup.slots cimport rank_slot, suit_slot
from wildhand.lookup.store cimport RankTable


cdef int strength_of_many(const RankTable* table, uint64_t bits) noexcept nogil


cdef inline int strength_of_few(const RankTable* table, CardSet cards) noexcept nogil:
    """The best five of 5 to 7 cards. With jokers a flush can stand beside a better hand, so both are looked up."""
    cdef int strength = table.non_flush[rank_slot(cards.tally)]
    cdef uint64_t suits = long_suits(cards, 5)
    if suits:
        return max(strength, <int>table.flush[suit_slot(cards.bits, lowest_bit(suits) >> 2)])
    return strength


cdef inline int best_strength(const RankTable* table, CardSet cards, int count) noexcept nogil:
    """The best five of 5 to 54 cards."""
    return strength_of_few(table, cards) if count <= 7 else strength_of_many(table, cards.bits)
