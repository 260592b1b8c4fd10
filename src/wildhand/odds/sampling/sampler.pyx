"""Draws, ranks and tallies deals. Both back ends rank the same deals, so they agree exactly."""

cimport cython
from libc.stdint cimport int8_t, int16_t, int64_t, uint16_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, SINGLE, CardSet, joined, lowest_bit, no_cards
from wildhand.lookup.boards cimport Hole, Ranker, find_ranker, prefetch_row, row_of, set_hole, strength_on
from wildhand.lookup.store cimport rank_table
from wildhand.odds.sampling.random cimport Random, random_from
from wildhand.odds.spot cimport MOST_PLAYERS, Spot
from wildhand.odds.tally cimport Tally, record_columns
from wildhand.ranking.vector_kernels cimport HandFormat, Kernels, hand_format

include "deck.pxi"
include "graph_walk.pxi"
include "dealer.pxi"


# Which column holds each card. The dealt columns come first, then one for each known card.
cdef struct Layout:
    int board[5]
    int holes[MOST_PLAYERS][6]
    int known[IDS]  # by column: its card
    int first_known
    int columns


cdef void place_cards(Layout* layout, int* places, uint64_t known, int count, int* next_dealt) noexcept:
    cdef int at
    for at in range(count):
        if known:
            places[at], layout.known[layout.columns] = layout.columns, lowest_bit(known)
            layout.columns += 1
            known &= known - 1
        else:
            places[at] = next_dealt[0]
            next_dealt[0] += 1


@cython.final
cdef class Sampler:
    cdef Dealer dealer
    cdef Deck deck
    cdef Spot spot
    cdef Ranker ranker
    cdef Layout layout
    cdef bint in_lanes

    def __cinit__(self, Dealer dealer not None):
        cdef Spot spot = dealer.spot
        cdef Layout* layout = &self.layout
        cdef int seat, dealt = 0
        self.dealer, self.spot = dealer, spot
        self.in_lanes = spot.kernels.rank_columns != NULL and not spot.rules.hole_plays
        if self.in_lanes:
            self.ranker.table = rank_table(spot.rules.sides[0].table)
        else:
            find_ranker(&self.ranker, &spot.rules)
        set_deck(&self.deck, spot, dealer.range_count)
        layout.columns = layout.first_known = self.deck.ranged_count + self.deck.unknown_count
        for seat in range(dealer.range_count):
            place_cards(layout, layout.holes[dealer.range_seats[seat]], 0, 2, &dealt)
        place_cards(layout, layout.board, spot.board_ids, 5, &dealt)
        for seat in range(spot.players):
            if not spot.seats[seat].option_count:
                place_cards(layout, layout.holes[seat], spot.seats[seat].known, spot.rules.hole, &dealt)

    def run(self, bytes state not None, int64_t trials, int64_t tries, Tally tally not None):
        """Add `trials` deals to `tally` and return it; fewer if the ranges clash in too many of `tries`."""
        cdef Column columns[IDS]
        cdef int16_t strengths[MOST_PLAYERS][LANES]
        cdef const int16_t* by_seat[MOST_PLAYERS]
        cdef Random random = random_from(state)
        cdef Pool pool
        cdef int at, count
        pool.count, pool.tries_left = 0, tries
        with nogil:
            for at in range(self.layout.first_known, self.layout.columns):
                memset(columns[at], self.layout.known[at], LANES)
            for at in range(self.spot.players):
                by_seat[at] = strengths[at]
            while trials:
                count = self.dealer.deal(&random, &pool, columns, <int>min(trials, <int64_t>LANES))
                if count == 0:
                    break
                deal_unknown(&self.deck, &random, columns)
                if self.in_lanes:
                    self.rank_in_lanes(columns, strengths[0])
                else:
                    self.rank_one_by_one(columns, count, strengths[0])
                record_columns(&tally.counts, by_seat, count, 1)
                tally.counts.deals += count
                trials -= count
        return tally

    cdef void rank_in_lanes(self, Column* columns, int16_t* strengths) noexcept nogil:
        cdef HandFormat format = hand_format(self.ranker.table, &self.spot.rules, 7)
        cdef const int8_t* seven[7]
        cdef int at
        for at in range(5):
            seven[at] = columns[self.layout.board[at]]
        for at in range(self.spot.players):
            seven[5] = columns[self.layout.holes[at][0]]
            seven[6] = columns[self.layout.holes[at][1]]
            self.spot.kernels.rank_columns(&format, seven, LANES, strengths + at * LANES)

    cdef void rank_one_by_one(self, Column* columns, int count, int16_t* strengths) noexcept nogil:
        cdef CardSet boards[LANES]
        cdef const uint16_t* rows[LANES]
        cdef int ids[6]
        cdef int lane, seat, at, size = self.spot.rules.hole
        cdef bint varies
        cdef Hole hole
        for lane in range(count):
            boards[lane] = no_cards()
            for at in range(5):
                boards[lane] = joined(boards[lane], SINGLE[columns[self.layout.board[at]][lane]])
            rows[lane] = row_of(&self.ranker, boards[lane])
            prefetch_row(rows[lane])
        for seat in range(self.spot.players):
            varies = self.spot.seats[seat].unknown or self.spot.seats[seat].option_count
            for lane in range(count):
                if varies or lane == 0:
                    for at in range(size):
                        ids[at] = columns[self.layout.holes[seat][at]][lane]
                    set_hole(&hole, ids, size)
                strengths[seat * LANES + lane] = strength_on(&self.ranker, &hole, boards[lane], rows[lane])
