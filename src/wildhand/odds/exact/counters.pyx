"""Counts every board for each way to give the seats their hole cards. Each counter suits one kind of spot."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport IDS, CardSet, cards_of, count_bits, joined, long_suits
from wildhand.lookup.boards cimport Hole, Ranker, find_ranker, flush_strength, row_of, set_hole_from_mask
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, hand_number, next_hand
from wildhand.lookup.store cimport Matchup
from wildhand.odds.exact.board_classes cimport Draw, draw_with_jokers
from wildhand.odds.exact.known_hands cimport KnownScratch, count_known_hands
from wildhand.odds.exact.versus_random cimport Duel, Part, VersusScratch, count_versus_random
from wildhand.odds.spot cimport MOST_PLAYERS, Spot
from wildhand.odds.tally cimport BLOCKED, MOST_COLUMNS, Counts, Tally, compare_columns, record_columns, record_duel

include "hole_search.pxi"
include "matchups.pxi"
include "probability.pxi"
include "sweep.pxi"


cdef inline int64_t record_counts(Counts* counts, int seat, Duel duel, double weight) noexcept nogil:
    record_duel(counts, seat, weight * duel.wins, weight * duel.ties, weight * (duel.deals - duel.wins - duel.ties))
    return duel.deals


cdef class Counter:
    cdef Spot spot
    cdef Ranker ranker
    cdef int64_t boards
    cdef size_t scratch_size

    def __cinit__(self, Spot spot not None, *_):
        self.spot, self.boards = spot, spot.boards_per_deal

    cdef int64_t count(self, const uint64_t* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        """Record the deals in which the seats hold `hands`, and return their number."""
        return 0

    cdef uint64_t free_bits(self, const uint64_t* hands) noexcept nogil:
        cdef uint64_t free = self.spot.free
        cdef int seat
        for seat in range(self.spot.players):
            free &= ~hands[seat]
        return cards_of(free).bits

    def run(self, HoleBatch batch not None, Tally tally not None):
        """Add a batch to `tally`, and return that."""
        scratch = PyBytes_FromStringAndSize(NULL, self.scratch_size)
        cdef void* space = PyBytes_AS_STRING(scratch)
        cdef Counts* counts = &tally.counts
        cdef const uint64_t* hands
        cdef int64_t deals
        cdef double weight
        cdef int at
        with nogil:
            for at in range(batch.count):
                hands, weight = batch.hands + at * self.spot.players, batch.weights[at] * batch.copies[at]
                deals = self.count(hands, counts, weight, space)
                counts.deals += batch.copies[at] * deals
                if tally.by_hand != NULL:
                    tally.by_hand[hand_number(hands[0])].pots += counts.shares[0][1] + counts.shares[0][2] / 2
                    tally.by_hand[hand_number(hands[0])].weight += weight * deals
                    counts.shares[0][1] = counts.shares[0][2] = 0
        return tally


@cython.final
cdef class ClassCounter(Counter):
    """For any spot: counts boards by classes."""

    def __cinit__(self, Spot spot):
        self.scratch_size = sizeof(KnownScratch)
        find_ranker(&self.ranker, &spot.rules)

    cdef int64_t count(self, const uint64_t* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef Hole holes[MOST_PLAYERS]
        cdef uint64_t free = self.free_bits(hands)
        cdef int seat, jokers, ways
        cdef Draw draw
        for seat in range(self.spot.players):
            set_hole_from_mask(&holes[seat], hands[seat])
        for jokers in range(3):
            ways = draw_with_jokers(&draw, self.spot.board, self.spot.board_count, free, jokers)
            if ways:
                count_known_hands(&self.ranker, holes, &draw, counts, weight * ways, <KnownScratch*>scratch)
        return self.boards


@cython.final
cdef class MatchupCounter(Counter):
    """For two hold'em hands under the default rules, with no board and no dead card: looks the answer up."""

    cdef const Matchup* table

    def __cinit__(self, Spot spot):
        self.table = matchup_table()

    cdef int64_t count(self, const uint64_t* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        return record_counts(counts, 0, matchup_counts(self.table, hands[0], hands[1], self.spot.rules.jokers), weight)


@cython.final
cdef class VersusCounter(Counter):
    """For a hold'em seat against one random hand, which the batches leave undealt."""

    cdef int seat
    cdef Part part

    def __cinit__(self, Spot spot, int seat, int part, int parts):
        self.seat, self.part, self.scratch_size = seat, Part(part, parts), sizeof(VersusScratch)
        find_ranker(&self.ranker, &spot.rules)

    cdef int64_t count(self, const uint64_t* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef Hole hole
        set_hole_from_mask(&hole, hands[self.seat])
        cdef Duel duel = count_versus_random(
            &self.ranker, &hole, self.spot.board, self.spot.board_count, self.free_bits(hands), self.part,
            <VersusScratch*>scratch,
        )
        return record_counts(counts, self.seat, duel, weight)


cdef struct RunOut:
    uint64_t ids
    uint64_t bits
    uint64_t suits
    const uint16_t* row


@cython.final
cdef class ColumnCounter(Counter):
    """For hold'em from the flop on: ranks each hand once on every run-out, and then only compares columns."""

    cdef bytes storage
    cdef const int16_t* columns[HAND_NUMBERS]
    cdef int length
    cdef int blocked_alone[2]  # heads-up: the run-outs that this seat's cards block, and the other's do not

    def __cinit__(self, Spot spot):
        cdef RunOut run_outs[MOST_COLUMNS]
        cdef uint64_t hands[HAND_NUMBERS]
        cdef uint64_t hand = 3
        cdef int _, at, seat, count = 0
        find_ranker(&self.ranker, &spot.rules)
        self.list_run_outs(run_outs)
        for seat in range(2):
            at = count_bits(spot.free) - 2 + count_bits(spot.seats[1 - seat].known)
            self.blocked_alone[seat] = CHOOSE[at][5 - spot.board_count] - self.boards
        for _ in range(HAND_NUMBERS):
            for seat in range(spot.players):
                if spot.weight_of(seat, hand):
                    hands[count] = hand
                    count += 1
                    break
            hand = next_hand(hand)
        self.storage = PyBytes_FromStringAndSize(NULL, count * self.length * sizeof(int16_t))
        cdef int16_t* column = <int16_t*>PyBytes_AS_STRING(self.storage)
        with nogil:
            for at in range(count):
                self.fill(column + at * self.length, hands[at], run_outs)

    cdef void list_run_outs(self, RunOut* run_outs) noexcept:
        """Those without a flush come first, so that `fill` branches predictably."""
        cdef int cards[IDS]
        cdef int members[2]
        cdef int card, _, count = 0, missing = 5 - self.spot.board_count, front = 0, back
        cdef uint64_t ids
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
                ids |= <uint64_t>1 << cards[members[card]]
            next_combination(missing, members)
            board = joined(self.spot.board, cards_of(ids))
            if long_suits(board, 3):
                back -= 1
                run_out = &run_outs[back]
            else:
                run_out = &run_outs[front]
                front += 1
            run_out.ids, run_out.bits, run_out.suits = ids, board.bits, long_suits(board, 3)
            run_out.row = row_of(&self.ranker, board)

    cdef void fill(self, int16_t* column, uint64_t hand, const RunOut* run_outs) noexcept nogil:
        cdef Hole hole
        cdef int at, strength
        set_hole_from_mask(&hole, hand)
        for at in range(self.length):
            strength = run_outs[at].row[hole.pairs[0]]
            if run_outs[at].suits and not run_outs[at].ids & hand:
                strength = max(strength, flush_strength(&self.ranker, hole.bits, run_outs[at].bits, run_outs[at].suits))
            column[at] = strength | BLOCKED * (run_outs[at].ids & hand != 0)
        self.columns[hand_number(hand)] = column

    cdef int64_t count(self, const uint64_t* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef const int16_t* columns[MOST_PLAYERS]
        cdef int leads[2]
        cdef int seat
        for seat in range(self.spot.players):
            columns[seat] = self.columns[hand_number(hands[seat])]
        if self.spot.players > 2 or counts.shapes != NULL:
            record_columns(counts, columns, self.length, weight)
            return self.boards
        compare_columns(counts, columns, self.length, leads)
        leads[0] -= self.blocked_alone[0]
        leads[1] -= self.blocked_alone[1]
        return record_counts(counts, 0, Duel(leads[0], self.boards - leads[0] - leads[1], self.boards), weight)
