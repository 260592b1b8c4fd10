# The matchup table: every board for each pair of hands before the flop.

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint16_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport IDS, cards_of, no_cards
from wildhand.lookup.boards cimport Hole, Ranker, set_hole_from_mask
from wildhand.lookup.derived cimport derive_rows
from wildhand.lookup.store cimport MATCHUP_COUNT, Matchup, RankTable
from wildhand.odds.model.counts cimport Counts, start_counts
from wildhand.odds.exact.awards cimport KnownScratch
from wildhand.odds.exact.board_classes cimport Draw, draw_with_jokers
from wildhand.odds.exact.counters cimport MATCHUP_HANDS, number_matchups
from wildhand.odds.exact.known_hands cimport count_known_hands


MATCHUPS = MATCHUP_COUNT


@cython.final
cdef class MatchupMaker:
    """`ranks` is the payload of the default rank table."""

    cdef bytes ranks, rows
    cdef Ranker ranker

    def __cinit__(self, bytes ranks not None):
        number_matchups()
        self.ranks = ranks
        self.ranker.table = <const RankTable*>PyBytes_AS_STRING(ranks)
        self.rows = derive_rows(self.ranker.table.non_flush, False)
        self.ranker.rows = <const uint16_t*>PyBytes_AS_STRING(self.rows)

    def run(self, int start, int stop):
        """The part of the payload for these matchups."""
        payload = bytearray((stop - start) * sizeof(Matchup))
        scratch = PyBytes_FromStringAndSize(NULL, sizeof(KnownScratch))
        cdef Matchup* matchups = <Matchup*><char*>payload
        cdef KnownScratch* space = <KnownScratch*>PyBytes_AS_STRING(scratch)
        cdef int number
        with nogil:
            for number in range(start, stop):
                self.count(MATCHUP_HANDS[number], &matchups[number - start], space)
        return bytes(payload)

    cdef void count(self, const uint64_t* hands, Matchup* matchup, KnownScratch* scratch) noexcept nogil:
        cdef uint64_t free = cards_of((<uint64_t>1 << IDS) - 1 - hands[0] - hands[1]).bits
        cdef Hole holes[2]
        cdef Counts counts
        cdef Draw draw
        cdef int jokers
        set_hole_from_mask(&holes[0], hands[0])
        set_hole_from_mask(&holes[1], hands[1])
        for jokers in range(3):
            if draw_with_jokers(&draw, no_cards(), 0, free, jokers):
                start_counts(&counts, 2, False)
                count_known_hands(&self.ranker, holes, &draw, &counts, 1, scratch)
                matchup.wins[jokers] = <uint32_t>counts.seats[0].scoops
                matchup.ties[jokers] = <uint32_t>counts.seats[0].splits
