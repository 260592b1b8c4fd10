"""Every hand's exact chance against one unknown hand, on a river and from the street after.

A board is its `CardBits`. Its row has a place for the `pair_number` of each two ids up to JOKER, which holds zero if
that hand cannot be dealt.
"""

from libc.stdint cimport int16_t, int32_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport CLASH, IDS, JOKER, SINGLE, CardSet, joined, jokers_in, lowest_bit
from wildhand.generate.chances.board_bits cimport board_of
from wildhand.lookup.slots cimport HAND_NUMBERS, known_slot, pair_number
from wildhand.lookup.store cimport STRENGTH_SLOTS, RankTable
from wildhand.lookup.strength cimport strength_of_few
from wildhand.support.buffers cimport data_of

import numpy as np


cdef enum:
    STRENGTH_WORDS = STRENGTH_SLOTS // 64 + 1

# A row of `Street.links` in streets.py.
cdef struct Link:
    int32_t board, later, renaming, jokers

cdef struct ListedHand:
    int16_t low, high  # its ids, of which each joker has its own
    int16_t next       # the next hand of the same strength, or zero
    int16_t halves     # two for each hand that it beats, and one for each that it ties with

# The hands on one river, from the place 1, in a list for each strength.
cdef struct River:
    ListedHand hands[HAND_NUMBERS + 1]
    int16_t first[STRENGTH_SLOTS]
    uint64_t has_strength[STRENGTH_WORDS]  # a bit for each list that is not empty
    int count


cdef void list_hands(River* river, const RankTable* ranks, CardSet board, int deck_jokers) noexcept nogil:
    cdef int ids[IDS]
    cdef int card, high, low, strength, free = 0
    cdef CardSet six
    memset(river.first, 0, sizeof(river.first))
    memset(river.has_strength, 0, sizeof(river.has_strength))
    for card in range(JOKER + deck_jokers - jokers_in(board.bits)):
        if card >= JOKER or not board.bits & CLASH[card]:
            ids[free] = card
            free += 1
    river.count = 0
    for high in range(free):
        six = joined(board, SINGLE[ids[high]])
        for low in range(high):
            strength = strength_of_few(ranks, joined(six, SINGLE[ids[low]]))
            river.count += 1
            river.hands[river.count] = ListedHand(ids[low], ids[high], river.first[strength], 0)
            river.first[strength] = river.count
            river.has_strength[strength >> 6] |= <uint64_t>1 << (strength & 63)


cdef void count_halves(River* river) noexcept nogil:
    """From the weakest hands up. A hand meets all that have been passed, less those that hold one of its cards."""
    cdef int by_card[IDS]
    cdef int word, first, at, passed = 0
    cdef uint64_t strengths
    cdef ListedHand* hands = river.hands
    memset(by_card, 0, sizeof(by_card))
    for word in range(STRENGTH_WORDS):
        strengths = river.has_strength[word]
        while strengths:
            first = at = river.first[64 * word + lowest_bit(strengths)]
            strengths &= strengths - 1
            while at:
                hands[at].halves = passed - by_card[hands[at].low] - by_card[hands[at].high]
                at = hands[at].next
            at = first
            while at:
                passed += 1
                by_card[hands[at].low] += 1
                by_card[hands[at].high] += 1
                at = hands[at].next
            at = first
            while at:  # The hand itself is taken out twice.
                hands[at].halves += passed - by_card[hands[at].low] - by_card[hands[at].high] + 1
                at = hands[at].next


cdef void fill_row(const RankTable* ranks, CardSet board, int deck_jokers, float* row) noexcept nogil:
    cdef River river
    cdef const ListedHand* hand
    cdef int at, unseen = JOKER + deck_jokers - 7
    cdef double scale = 1.0 / (unseen * (unseen - 1))
    list_hands(&river, ranks, board, deck_jokers)
    count_halves(&river)
    for at in range(1, river.count + 1):
        hand = &river.hands[at]
        row[pair_number(hand.low, min(hand.high, JOKER))] = <float>(scale * hand.halves)


def river_rows(bytes ranks not None, boards, int deck_jokers):
    """`float32` (boards, hands), for `uint64` boards of five cards."""
    rows = np.zeros((len(boards), HAND_NUMBERS), np.float32)
    cdef const RankTable* table = <const RankTable*><const char*>ranks
    cdef const uint64_t* bits = <const uint64_t*>data_of(boards)
    cdef float* row = <float*>data_of(rows)
    cdef Py_ssize_t at, count = len(boards)
    with nogil:
        for at in range(count):
            fill_row(table, board_of(bits[at]), deck_jokers, row + at * HAND_NUMBERS)
    return rows


def add_later_rows(rows, later_rows, links, renamed_hands, shares):
    """For each of the `int32` links: adds a later row to a row, with its hands renamed, times one row of `shares`."""
    cdef const Link* link = <const Link*>data_of(links)
    cdef float* all_rows = <float*>data_of(rows)
    cdef const float* all_later = <const float*>data_of(later_rows)
    cdef const float* all_shares = <const float*>data_of(shares)
    cdef const int16_t* all_renamed = <const int16_t*>data_of(renamed_hands)
    cdef Py_ssize_t at, count = len(links)
    cdef int hand
    with nogil:
        for at in range(count):
            for hand in range(HAND_NUMBERS):
                all_rows[link[at].board * HAND_NUMBERS + hand] += (
                    all_later[link[at].later * HAND_NUMBERS + all_renamed[link[at].renaming * HAND_NUMBERS + hand]]
                    * all_shares[link[at].jokers * HAND_NUMBERS + hand]
                )


def river_classes(boards):
    """A number for each of these `uint64` rivers. Those with the same differ only in suits that make no flush."""
    cdef const uint64_t* bits = <const uint64_t*>data_of(boards)
    return np.array([known_slot(board_of(bits[at]), 5, 2) for at in range(len(boards))])
