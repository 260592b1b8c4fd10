# For many hands on few boards.

from libc.stdint cimport int16_t, uint16_t

from wildhand.cards.cardset cimport IDS, CardBits, CardSet, count_bits, joined, long_suits
from wildhand.lookup.boards cimport MOST_HOLE_PAIRS, Ranker, flush_strength, row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, next_hand
from wildhand.odds.model.counts cimport BLOCKED, LONGEST_SERIES
from wildhand.odds.model.parsed_spot cimport compare_series, record_series
from wildhand.odds.model.spot cimport Seat, weight_of


cdef struct RunOut:
    IdMask ids
    CardBits bits
    uint64_t suits
    const uint16_t* row

# A seat's latest Omaha hand, which is often the next one too.
cdef struct Merged:
    IdMask hand
    int16_t series[LONGEST_SERIES]


cdef inline bint may_hold(const Spot* spot, int number, IdMask pair) noexcept nogil:
    cdef const Seat* seat = &spot.seats[number]
    if spot.rules.hole == 2:
        return weight_of(spot, number, pair) != 0
    return not pair & ~(seat.known | (spot.free if seat.unknown or seat.option_count else 0))


cdef inline void take_greatest(const int16_t** series, int count, int length, int16_t* greatest) noexcept nogil:
    cdef const int16_t* first
    cdef const int16_t* second
    cdef const int16_t* third
    cdef int at, deal
    memset(greatest, 0, length * sizeof(int16_t))
    for at in range(0, count, 3):
        first, second, third = series[at], series[min(at + 1, count - 1)], series[min(at + 2, count - 1)]
        for deal in range(length):
            greatest[deal] = max(max(greatest[deal], first[deal]), max(second[deal], third[deal]))


cdef avx2_copy take_greatest_avx2(const int16_t** series, int count, int length, int16_t* greatest) noexcept nogil:
    take_greatest(series, count, length, greatest)


@cython.final
cdef class SeriesCounter(Counter):
    """For a FLOP_GAME from the flop on: ranks each pair of cards once on every run-out, then only compares series.

    An Omaha hand's series is the greatest of its pairs', in which BLOCKED wins as it should.
    """

    cdef bytes storage
    cdef const int16_t* by_hand[HAND_NUMBERS]
    cdef int length
    cdef int blocked_alone[2]  # heads-up: the run-outs that this seat's cards block, and the other's do not

    def __cinit__(self, ParsedSpot parsed):
        cdef const Spot* spot = self.spot
        cdef RunOut run_outs[LONGEST_SERIES]
        cdef IdMask hands[HAND_NUMBERS]
        cdef IdMask hand = 3
        cdef int _, at, seat, count = 0
        self.list_run_outs(run_outs)
        self.scratch_size = spot.players * sizeof(Merged) * (spot.rules.hole > 2)
        for seat in range(2):
            at = count_bits(spot.free) - spot.rules.hole + count_bits(spot.seats[1 - seat].known)
            self.blocked_alone[seat] = CHOOSE[at][spot.board.unknown] - self.boards
        for _ in range(HAND_NUMBERS):
            for seat in range(spot.players):
                if may_hold(spot, seat, hand):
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

    cdef void prepare(self, void* scratch) noexcept:
        memset(scratch, 0, self.scratch_size)

    cdef const int16_t* merged(self, IdMask hand, Merged* last, bint avx2) noexcept nogil:
        cdef const int16_t* pairs[MOST_HOLE_PAIRS]
        cdef IdMask lower, higher = hand
        cdef int count = 0
        if last.hand != hand:
            while higher:
                lower = hand ^ higher
                while lower:
                    pairs[count] = self.by_hand[hand_number(lower & (~lower + 1) | higher & (~higher + 1))]
                    count += 1
                    lower &= lower - 1
                higher &= higher - 1
            if avx2:
                take_greatest_avx2(pairs, count, self.length, last.series)
            else:
                take_greatest(pairs, count, self.length, last.series)
            last.hand = hand
        return last.series

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef const int16_t* series[MOST_PLAYERS]
        cdef int leads[2]
        cdef int seat
        for seat in range(self.spot.players):
            if self.scratch_size:
                series[seat] = self.merged(hands[seat], <Merged*>scratch + seat, counts.avx2)
            else:
                series[seat] = self.by_hand[hand_number(hands[seat])]
        if self.spot.players > 2 or counts.details != NULL:
            record_series(counts, series, self.length, weight)
            return self.boards
        compare_series(counts, series, self.length, leads)
        leads[0] -= self.blocked_alone[0]
        leads[1] -= self.blocked_alone[1]
        return record_counts(counts, 0, Duel(leads[0], self.boards - leads[0] - leads[1], self.boards), weight)
