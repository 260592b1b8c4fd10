"""Counts every deal of a spot. `PlainCounter` serves every game; each of the others is faster on one kind of spot."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport CardBits, CardSet, IdMask, cards_of
from wildhand.lookup.boards cimport Hole, set_hole_from_mask
from wildhand.lookup.slots cimport hand_number
from wildhand.odds.model.counts cimport pots_taken, record_duel, start_counts
from wildhand.odds.exact.awards cimport KnownScratch
from wildhand.odds.exact.board_classes cimport Draw, draw_with_jokers
from wildhand.odds.exact.known_hands cimport count_known_hands
from wildhand.odds.exact.versus_random cimport Duel, Part, VersusScratch, count_versus_random
from wildhand.odds.model.parsed_spot cimport EquitySums, ParsedSpot, plain_side_strength, settle
from wildhand.odds.model.spot cimport boards_per_deal
from wildhand.rules.game cimport MOST_PLAYERS

include "deal_search.pxi"
include "matchups.pxi"


cdef inline int64_t record_counts(Counts* counts, int seat, Duel duel, double weight) noexcept nogil:
    record_duel(counts, seat, weight * duel.wins, weight * duel.ties, weight * (duel.deals - duel.wins - duel.ties))
    return duel.deals


cdef CardBits free_beside(const Spot* spot, const IdMask* hands) noexcept nogil:
    cdef IdMask free = spot.free
    cdef int seat
    for seat in range(spot.players):
        free &= ~hands[seat]
    return cards_of(free).bits


cdef void count_by_classes(
    const Spot* spot, const IdMask* hands, Counts* counts, double weight, void* scratch
) noexcept nogil:
    cdef Hole holes[MOST_PLAYERS]
    cdef CardBits free = free_beside(spot, hands)
    cdef int seat, jokers, ways
    cdef Draw draw
    for seat in range(spot.players):
        set_hole_from_mask(&holes[seat], hands[seat])
    for jokers in range(3):
        ways = draw_with_jokers(&draw, spot.board.cards, 5 - spot.board.unknown, free, jokers)
        if ways:
            count_known_hands(&spot.ranker, holes, &draw, counts, weight * ways, <KnownScratch*>scratch)


cdef Duel count_one_hand(const Spot* spot, IdMask hand, Part part, void* scratch) noexcept nogil:
    """Against a random hand."""
    cdef Hole hole
    set_hole_from_mask(&hole, hand)
    return count_versus_random(
        &spot.ranker, &hole, spot.board.cards, 5 - spot.board.unknown, cards_of(spot.free & ~hand).bits, part,
        <VersusScratch*>scratch,
    )


cdef class Counter:
    cdef ParsedSpot parsed
    cdef const Spot* spot
    cdef int64_t boards
    cdef size_t scratch_size

    def __cinit__(self, ParsedSpot parsed not None, *_):
        self.parsed, self.spot, self.boards = parsed, &parsed.spot, boards_per_deal(&parsed.spot)

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        """Record the deals in which the seats hold `hands`, and return their number."""
        return 0

    cdef void prepare(self, void* scratch) noexcept:
        """A counter that reads its scratch before writing it clears that here."""

    def run(self, DealBatch batch not None, EquitySums sums not None):
        """Add a batch to `sums`, and return that."""
        scratch = PyBytes_FromStringAndSize(NULL, self.scratch_size)
        cdef void* space = PyBytes_AS_STRING(scratch)
        self.prepare(space)
        cdef Counts* counts = &sums.counts
        cdef const IdMask* hands
        cdef int64_t deals, all_deals = counts.deals
        cdef double weight
        cdef int at
        with nogil:
            for at in range(batch.count):
                hands, weight = batch.hands + at * (counts.players + 1), batch.weights[at] * batch.copies[at]
                deals = self.count(hands, counts, weight, space)
                all_deals += batch.copies[at] * deals
                if sums.by_hand != NULL:
                    sums.by_hand[hand_number(hands[0])].pots += pots_taken(&counts.seats[0])
                    sums.by_hand[hand_number(hands[0])].weight += weight * deals
                    start_counts(counts, 2, counts.avx2)
        counts.deals = all_deals
        return sums


@cython.final
cdef class PlainCounter(Counter):
    """For any game: ranks and settles each deal. The batches deal the board too."""

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef int strengths[MOST_PLAYERS]
        cdef int side, seat, players = self.spot.players
        cdef CardSet board = cards_of(hands[players])
        for side in range(self.spot.rules.side_count):
            for seat in range(players):
                strengths[side * players + seat] = plain_side_strength(self.spot, side, cards_of(hands[seat]), board)
        settle(self.spot, counts, strengths, weight)
        return 1


@cython.final
cdef class ClassCounter(Counter):
    """For a FLOP_GAME: counts boards by classes."""

    def __cinit__(self, ParsedSpot parsed):
        self.scratch_size = sizeof(KnownScratch)

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        count_by_classes(self.spot, hands, counts, weight, scratch)
        return self.boards


@cython.final
cdef class MatchupCounter(Counter):
    """For two hold'em hands under the default rules, with no board and no dead card: looks the answer up."""

    cdef const Matchup* table

    def __cinit__(self, ParsedSpot parsed):
        self.table = matchup_table()

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        return record_counts(counts, 0, matchup_counts(self.table, hands[0], hands[1], self.spot.rules.jokers), weight)


@cython.final
cdef class VersusCounter(Counter):
    """For a hold'em seat against one random hand, which the batches leave undealt."""

    cdef int seat
    cdef Part part

    def __cinit__(self, ParsedSpot parsed, int seat, int part, int parts):
        self.seat, self.part, self.scratch_size = seat, Part(part, parts), sizeof(VersusScratch)

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        return record_counts(counts, self.seat, count_one_hand(self.spot, hands[self.seat], self.part, scratch), weight)


include "series.pxi"
include "sweep.pxi"
include "wild_boards.pxi"
include "no_board.pxi"
include "shortcuts.pxi"
