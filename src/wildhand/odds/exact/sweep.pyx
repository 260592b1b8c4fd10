"""Two wide hold'em ranges, in time linear in their hands.

On each board the hands are ranked once and swept from the weakest, with a running total of the second seat's weight.
A total for each card takes out the hands that a first-seat hand blocks.
"""

cimport cython
from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, CardSet, cards_of, highest_bit, joined, long_suits, lowest_bit
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.boards cimport Hole, Ranker, find_ranker, flush_strength, row_of, set_hole_from_mask
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, hand_number, next_hand
from wildhand.odds.spot cimport Spot
from wildhand.odds.tally cimport Tally, record_duel
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    STRENGTH_WORDS = (TOP_STRENGTH >> 6) + 1
    STRETCH = 16

cdef struct Entry:
    uint64_t ids
    uint64_t bits
    double weights[2]  # by seat
    int pair
    int low
    int high

# The second seat's weight that one hand beats, does not lose to, and meets; and how many hands it meets.
cdef struct Sums:
    double below
    double up_to
    double met
    int64_t hands


cdef inline double unblocked(const double* by_card, double total, const Entry* entry) noexcept nogil:
    """A hand with both cards is taken out twice, so the caller adds that one back."""
    return total - by_card[entry.low] - by_card[entry.high]


@cython.final
cdef class Sweep:
    cdef Spot spot
    cdef Ranker ranker
    cdef Entry entries[HAND_NUMBERS]
    cdef int cards[IDS]
    cdef int orders[SUIT_ORDERS]
    cdef int entry_count, order_count, boards

    def __cinit__(self, Spot spot not None):
        cdef uint64_t hand = 3
        cdef int _, at, count = 0
        cdef Entry* entry
        cdef Hole hole
        self.spot = spot
        find_ranker(&self.ranker, &spot.rules)
        self.order_count = spot.list_symmetries(self.orders)
        for _ in range(HAND_NUMBERS):
            entry = &self.entries[self.entry_count]
            entry.weights[0], entry.weights[1] = spot.weight_of(0, hand), spot.weight_of(1, hand)
            if entry.weights[0] or entry.weights[1]:
                set_hole_from_mask(&hole, hand)
                entry.ids, entry.bits, entry.pair = hand, hole.bits, hole.pairs[0]
                entry.low, entry.high = lowest_bit(hand), highest_bit(hand)
                self.entry_count += 1
            hand = next_hand(hand)
        for at in range(IDS):
            self.cards[count] = at
            count += spot.free >> at & 1
        self.boards = CHOOSE[count][5 - spot.board_count]

    def run(self, int part, int parts, Tally tally not None):
        """Add one of `parts` parts of the boards to `tally`, and return that.

        The boards that stand for others bunch together, so a part takes short stretches from all over.
        """
        cdef Sums sums[HAND_NUMBERS]
        cdef int16_t first_of[64 * STRENGTH_WORDS]
        cdef int members[5]
        cdef int _, place, copies, start = part * STRETCH, missing = 5 - self.spot.board_count
        cdef uint64_t ids
        with nogil:
            memset(sums, 0, sizeof(sums))
            memset(first_of, -1, sizeof(first_of))
            members[0] = 0
            while start < self.boards:
                combination_at(start, missing, members)
                for _ in range(min(<int>STRETCH, self.boards - start)):
                    ids = 0
                    for place in range(missing):
                        ids |= <uint64_t>1 << self.cards[members[place]]
                    copies = self.copies_of(ids)
                    if copies:
                        self.sweep(ids, copies, sums, first_of)
                    next_combination(missing, members)
                start += parts * STRETCH
            self.record(sums, tally)
        return tally

    cdef inline int copies_of(self, uint64_t ids) noexcept nogil:
        """How many boards this one stands for by symmetry; zero if another stands for it."""
        cdef int at, unchanged = 1
        for at in range(1, self.order_count):
            if renamed(ids, self.orders[at]) < ids:
                return 0
            unchanged += renamed(ids, self.orders[at]) == ids
        return self.order_count // unchanged

    cdef void sweep(self, uint64_t drawn, int copies, Sums* sums, int16_t* first_of) noexcept nogil:
        """`first_of` and `next_of` link the hands of each strength. `first_of` is all -1 before and after."""
        cdef CardSet board = joined(self.spot.board, cards_of(drawn))
        cdef const uint16_t* row = row_of(&self.ranker, board)
        cdef uint64_t word, suits = long_suits(board, 3)
        cdef uint64_t present[STRENGTH_WORDS]
        cdef int16_t next_of[HAND_NUMBERS]
        cdef int16_t live[HAND_NUMBERS]
        cdef int16_t level[HAND_NUMBERS]
        cdef int hands_by_card[IDS]
        cdef double by_card[IDS]
        cdef const Entry* entry
        cdef int at, place, strength, block, held, count = 0, size, hands = 0
        cdef double weight, total = 0, times = copies
        memset(present, 0, sizeof(present))
        memset(hands_by_card, 0, sizeof(hands_by_card))
        memset(by_card, 0, sizeof(by_card))
        for at in range(self.entry_count):
            live[count] = at
            count += not self.entries[at].ids & drawn
        for place in range(count):
            at = live[place]
            entry = &self.entries[at]
            strength = max(<int>row[entry.pair], flush_strength(&self.ranker, entry.bits, board.bits, suits))
            next_of[at], first_of[strength] = first_of[strength], at
            present[strength >> 6] |= <uint64_t>1 << (strength & 63)
            held = entry.weights[1] != 0
            hands += held
            hands_by_card[entry.low] += held
            hands_by_card[entry.high] += held
        for block in range(STRENGTH_WORDS):
            word = present[block]
            while word:
                strength = 64 * block + lowest_bit(word)
                word &= word - 1
                at, first_of[strength], size = first_of[strength], -1, 0
                while at >= 0:
                    sums[at].below += times * unblocked(by_card, total, &self.entries[at])
                    level[size] = at
                    size += 1
                    at = next_of[at]
                for place in range(size):
                    entry = &self.entries[level[place]]
                    weight = entry.weights[1]
                    total += weight
                    by_card[entry.low] += weight
                    by_card[entry.high] += weight
                for place in range(size):
                    entry = &self.entries[level[place]]
                    sums[level[place]].up_to += times * (unblocked(by_card, total, entry) + entry.weights[1])
        for place in range(count):
            at = live[place]
            entry = &self.entries[at]
            sums[at].met += times * (unblocked(by_card, total, entry) + entry.weights[1])
            held = hands - hands_by_card[entry.low] - hands_by_card[entry.high] + (entry.weights[1] != 0)
            sums[at].hands += copies * held

    cdef void record(self, const Sums* sums, Tally tally) noexcept nogil:
        cdef double weight, wins, ties, losses
        cdef int at, number
        for at in range(self.entry_count):
            weight = self.entries[at].weights[0]
            if not weight or not sums[at].hands:
                continue
            # Rounding in the subtractions may leave a trace below zero.
            wins = weight * max(0.0, sums[at].below)
            ties = weight * max(0.0, sums[at].up_to - sums[at].below)
            losses = weight * max(0.0, sums[at].met - sums[at].up_to)
            tally.counts.deals += sums[at].hands
            record_duel(&tally.counts, 0, wins, ties, losses)
            if tally.by_hand != NULL:
                number = hand_number(self.entries[at].ids)
                tally.by_hand[number].pots += wins + ties / 2
                tally.by_hand[number].weight += wins + ties + losses
