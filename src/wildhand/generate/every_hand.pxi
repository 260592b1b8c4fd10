# Scans every hand of one size, finds its strength without any table, and files it in its slot.
#
# Five cards are ranked plainly. A larger hand is as strong as the best hand that it holds with one card fewer, and
# those strengths are kept, by combination number, from the scan before.

cimport cython
from libc.stdint cimport int64_t, uint16_t

from wildhand.cards.cardset cimport IDS, SINGLE, CardSet, joined, jokers_in, long_suits, lowest_bit, no_cards
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, RANK_SLOTS, SUIT_SLOTS, rank_slot, suit_slot
from wildhand.lookup.store cimport STRENGTH_SLOTS
from wildhand.rules.shape cimport is_suited
from wildhand.support.buffers cimport data_of

# From plain_ranking.pxi: PlainRanking

import numpy as np


@cython.final
cdef class HandScan:
    """The hands of `size` cards, in `groups` that differ only in their lowest card. `smaller` is the scan before."""

    cdef PlainRanking plain
    cdef int size
    cdef object own_array, smaller_array
    cdef const uint16_t* smaller
    cdef uint16_t* strengths
    cdef readonly int groups

    def __cinit__(self, PlainRanking plain not None, int size, HandScan smaller):
        cdef int deck_size = IDS - plain.lowest_id
        self.plain, self.size = plain, size
        self.groups = CHOOSE[deck_size][size - 1]
        if size > 5:
            self.smaller_array, self.smaller = smaller.own_array, smaller.strengths
        if size < 7:
            self.own_array = np.zeros(CHOOSE[deck_size][size], np.uint16)
            self.strengths = <uint16_t*>data_of(self.own_array)

    def run(self, int start, int stop):
        """HandScan these groups.

        Returns the strength in each slot (non-flush, then flush; 0 if no hand came), the number of hands by
        [jokers held][strength], and how many hands disagreed with their slot.
        """
        slots = np.zeros(RANK_SLOTS + SUIT_SLOTS, np.uint16)
        counts = np.zeros((3, STRENGTH_SLOTS), np.int64)
        cdef uint16_t* slot_data = <uint16_t*>data_of(slots)
        cdef int64_t* count_data = <int64_t*>data_of(counts)
        cdef int upper[6]
        cdef int _, conflicts = 0
        with nogil:
            combination_at(start, self.size - 1, upper)
            for _ in range(start, stop):
                conflicts += self.scan_group(upper, slot_data, count_data)
                next_combination(self.size - 1, upper)
        return slots, counts, conflicts

    cdef int scan_group(self, const int* upper, uint16_t* slots, int64_t* counts) noexcept nogil:
        cdef uint16_t found[IDS]
        cdef CardSet cards, shared = no_cards()
        cdef int place, lowest, slot, strength, number = 0, conflicts = 0, lowest_id = self.plain.lowest_id
        if self.size == 5:
            self.rank_plainly(upper, found)
        else:
            self.rank_from_smaller(upper, found)
        for place in range(self.size - 1):
            shared = joined(shared, SINGLE[lowest_id + upper[place]])
            number += CHOOSE[upper[place]][place + 2]
        for lowest in range(upper[0]):
            strength = found[lowest]
            cards = joined(shared, SINGLE[lowest_id + lowest])
            if is_suited(self.plain.shapes[strength]):
                slot = RANK_SLOTS + suit_slot(cards.bits, lowest_bit(long_suits(cards, 5)) >> 2)
            else:
                slot = rank_slot(cards.tally)
            conflicts += slots[slot] != 0 and slots[slot] != strength
            slots[slot] = strength
            counts[jokers_in(cards.bits) * STRENGTH_SLOTS + strength] += 1
            if self.size < 7:
                self.strengths[number + lowest] = strength
        return conflicts

    cdef void rank_plainly(self, const int* upper, uint16_t* found) noexcept nogil:
        cdef int five[5]
        cdef int place, lowest
        for place in range(4):
            five[place + 1] = self.plain.lowest_id + upper[place]
        for lowest in range(upper[0]):
            five[0] = self.plain.lowest_id + lowest
            found[lowest] = self.plain.strength(five)

    cdef void rank_from_smaller(self, const int* upper, uint16_t* found) noexcept nogil:
        cdef const uint16_t* smaller = self.smaller
        cdef int place, lowest, number = 0, count = upper[0]
        for place in range(self.size - 1):
            number += CHOOSE[upper[place]][place + 1]
        for lowest in range(count):
            found[lowest] = smaller[number]
        # Dropping upper[place] and keeping the lowest card moves each card below it up one place.
        for place in range(self.size - 1):
            number -= CHOOSE[upper[place]][place + 1]
            for lowest in range(count):
                found[lowest] = max(found[lowest], smaller[number + lowest])
            number += CHOOSE[upper[place]][place + 2]
