# The probability tables: the mean, weakest and strongest of all ways to complete 2 to 6 known cards to seven.
#
# Each level is summed from the one above, over every next card, for one set of each class. The sums are exact: they
# count completions in every order, and stay below 2 ** 56.

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint32_t, uint64_t

from wildhand.cards.cardset cimport CLASH, JOKER, SINGLE, CardSet, joined, jokers_in, no_cards
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, FIRST_CLASS, FIRST_KNOWN, known_slot, natural_class
from wildhand.lookup.store cimport STRENGTH_SLOTS, Bounds, PositionTable, RankTable
from wildhand.lookup.strength cimport strength_of_few
from wildhand.rules.shape cimport TOP_STRENGTH
from wildhand.support.buffers cimport data_of

import numpy as np


cdef object examples_of(int count):
    """The words of the first set of each class of `count` natural cards."""
    examples = np.zeros((FIRST_CLASS[count][7], 2), np.uint64)
    cdef CardSet* found = <CardSet*>data_of(examples)
    cdef CardSet cards
    cdef int members[6]
    cdef int number, place, slot
    combination_at(0, count, members)
    if count == 0:
        return examples
    for number in range(CHOOSE[JOKER][count]):
        cards = no_cards()
        for place in range(count):
            cards = joined(cards, SINGLE[members[place]])
        slot = natural_class(cards, count)
        if not found[slot].bits:
            found[slot] = cards
        next_combination(count, members)
        if number % 65536 == 0:
            PyErr_CheckSignals()
    # Classes such as five of one rank have no set.
    return examples[examples[:, 0] != 0] if count else examples


def class_examples():
    """What `probability_payload` needs to know of 0 to 6 natural cards, whatever the deck."""
    return [examples_of(count) for count in range(7)]


@cython.final
@cython.internal
cdef class Completions:
    cdef const RankTable* ranks
    cdef const uint32_t* weaker
    cdef int deck_jokers
    cdef uint64_t* sums  # of the number of weaker hands
    cdef uint32_t* means
    cdef Bounds* bounds

    cdef void fill(self, CardSet known, int count) noexcept nogil:
        cdef int card, slot, weakest = TOP_STRENGTH, strongest = 0, low, high
        cdef int deck_size = JOKER + self.deck_jokers
        cdef uint64_t total = 0
        cdef double orders = 1
        for card in range(deck_size - jokers_in(known.bits)):
            if card < JOKER and known.bits & CLASH[card]:
                continue
            if count == 6:
                low = high = strength_of_few(self.ranks, joined(known, SINGLE[card]))
                total += self.weaker[low]
            else:
                slot = known_slot(joined(known, SINGLE[card]), count + 1, self.deck_jokers)
                low, high = self.bounds[slot].weakest, self.bounds[slot].strongest
                total += self.sums[slot]
            weakest, strongest = min(weakest, low), max(strongest, high)
        for card in range(count, 7):
            orders *= deck_size - card
        slot = known_slot(known, count, self.deck_jokers)
        self.sums[slot] = total
        self.means[slot] = <uint32_t>(total / orders / self.weaker[STRENGTH_SLOTS - 1] * 4294967296.0 + 0.5)
        self.bounds[slot] = Bounds(weakest, strongest)


def probability_payload(bytes ranks not None, bytes positions not None, list examples not None, int deck_jokers):
    """The probability table of one deck, from the payloads of the default rank table and the position table."""
    cdef Completions table = Completions()
    cdef const CardSet* sets
    cdef int count, jokers, index
    cdef CardSet held
    slots = FIRST_KNOWN[deck_jokers][7][0]
    sums, means, bounds = np.zeros(slots, np.uint64), np.zeros(slots, np.uint32), np.zeros((slots, 2), np.uint16)
    table.ranks = <const RankTable*><const char*>ranks
    table.weaker = (<const PositionTable*><const char*>positions).weaker[2][deck_jokers]
    table.deck_jokers = deck_jokers
    table.sums, table.means = <uint64_t*>data_of(sums), <uint32_t*>data_of(means)
    table.bounds = <Bounds*>data_of(bounds)
    for count in range(6, 1, -1):
        held = no_cards()
        for jokers in range(deck_jokers + 1):
            sets = <const CardSet*>data_of(examples[count - jokers])
            for index in range(len(examples[count - jokers])):
                table.fill(joined(held, sets[index]), count)
            held = joined(held, SINGLE[JOKER])
            PyErr_CheckSignals()
    return means.tobytes() + bounds[:FIRST_KNOWN[deck_jokers][6][0]].tobytes()
