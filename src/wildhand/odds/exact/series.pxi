# For many hold'em hands on few boards.

from libc.stdint cimport int16_t, uint16_t

from wildhand.cards.cardset cimport IDS, CardBits, CardSet, count_bits, joined, long_suits
from wildhand.lookup.boards cimport Ranker, flush_strength, row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, next_hand
from wildhand.odds.counts cimport BLOCKED, LONGEST_SERIES
from wildhand.odds.question cimport compare_series, record_series
from wildhand.odds.spot cimport weight_of


cdef struct RunOut:
    IdMask ids
    CardBits bits
    uint64_t suits
    const uint16_t* row


@cython.final
cdef class SeriesCounter(Counter):
    """For hold'em from the flop on: ranks each hand once on every run-out, and then only compares series."""

    cdef bytes storage
    cdef const int16_t* by_hand[HAND_NUMBERS]
    cdef int length
    cdef int blocked_alone[2]  # heads-up: the run-outs that this seat's cards block, and the other's do not

    def __cinit__(self, Question question):
        cdef const Spot* spot = self.spot
        cdef RunOut run_outs[LONGEST_SERIES]
        cdef IdMask hands[HAND_NUMBERS]
        cdef IdMask hand = 3
        cdef int _, at, seat, count = 0
        self.list_run_outs(run_outs)
        for seat in range(2):
            at = count_bits(spot.free) - 2 + count_bits(spot.seats[1 - seat].known)
            self.blocked_alone[seat] = CHOOSE[at][spot.board.unknown] - self.boards
        for _ in range(HAND_NUMBERS):
            for seat in range(spot.players):
                if weight_of(spot, seat, hand):
                    hands[count] = hand
                    count += 1
                    break
            hand = next_hand(hand)
        self.storage = PyBytes_FromStringAndSize(NULL, count * self.length * sizeof(int16_t))
        cdef int16_t* own = <int16_t*>PyBytes_AS_STRING(self.storage)
        with nogil:
            for at in range(count):
                self.fill(own + at * self.length, hands[at], run_outs)

    cdef void list_run_outs(self, RunOut* run_outs) noexcept:
        """Those without a flush come first, so that `fill` branches predictably."""
        cdef int cards[IDS]
        cdef int members[2]
        cdef int card, _, count = 0, missing = self.spot.board.unknown, front = 0, back
        cdef IdMask ids
        cdef CardSet board
        cdef RunOut* run_out
        for card in range(IDS):
            cards[count] = card
            count += self.spot.free >> card & 1
        back = self.length = CHOOSE[count][missing]
        combination_at(0, 2, members)
        for _ in range(self.length):
            ids = 0
            for card in range(missing):
                ids |= <IdMask>1 << cards[members[card]]
            next_combination(missing, members)
            board = joined(self.spot.board.cards, cards_of(ids))
            if long_suits(board, 3):
                back -= 1
                run_out = &run_outs[back]
            else:
                run_out = &run_outs[front]
                front += 1
            run_out.ids, run_out.bits, run_out.suits = ids, board.bits, long_suits(board, 3)
            run_out.row = row_of(&self.spot.ranker, board)

    cdef void fill(self, int16_t* own, IdMask hand, const RunOut* run_outs) noexcept nogil:
        cdef const Ranker* ranker = &self.spot.ranker
        cdef Hole hole
        cdef int at, strength
        set_hole_from_mask(&hole, hand)
        for at in range(self.length):
            strength = run_outs[at].row[hole.pairs[0]]
            if run_outs[at].suits and not run_outs[at].ids & hand:
                strength = max(strength, flush_strength(ranker, hole.bits, run_outs[at].bits, run_outs[at].suits))
            own[at] = strength | BLOCKED * (run_outs[at].ids & hand != 0)
        self.by_hand[hand_number(hand)] = own

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef const int16_t* series[MOST_PLAYERS]
        cdef int leads[2]
        cdef int seat
        for seat in range(self.spot.players):
            series[seat] = self.by_hand[hand_number(hands[seat])]
        if self.spot.players > 2 or counts.details != NULL:
            record_series(counts, series, self.length, weight)
            return self.boards
        compare_series(counts, series, self.length, leads)
        leads[0] -= self.blocked_alone[0]
        leads[1] -= self.blocked_alone[1]
        return record_counts(counts, 0, Duel(leads[0], self.boards - leads[0] - leads[1], self.boards), weight)
