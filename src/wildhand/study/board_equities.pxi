# Every hold'em hand's equity against the second seat, on each complete board.
#
# A board's distinct strengths are its levels. Each level has a row: the villain's weight that holds each card, and all
# of it. Summed from the weakest, three entries of a hand's row give the weight that it beats and does not block.

cimport cython
from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.support.buffers cimport data_of
from wildhand.cards.cardset cimport (
    IDS, CardBits, CardSet, IdMask, cards_of, highest_bit, joined, long_suits, lowest_bit,
)
from wildhand.cards.suits cimport SUIT_ORDERS, copies_of, renamed
from wildhand.lookup.boards cimport row_of
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, hand_number, next_hand, pair_number, suit_slot
from wildhand.odds.model.parsed_spot cimport ParsedSpot, list_symmetries
from wildhand.odds.model.spot cimport Spot, weight_of
from wildhand.rules.game cimport HOLDEM
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    ALL = IDS  # the place of a row's total
    ROW = 56
    STRETCH = 16
    STRENGTH_WORDS = (TOP_STRENGTH >> 6) + 1

cdef double LEAST_SUBTRACTED_SHARE = 1e-4  # of a board's weight; less could drown in the rounding of what is blocked
cdef double ROUNDING = 1e-9  # so that an equity on the edge of a bin is not put in the one below

cdef struct Holder:
    IdMask ids
    CardBits bits
    double weight  # the villain's
    uint16_t number
    uint8_t pair, low, high

cdef struct Levels:
    int count  # of the hands that the board leaves
    const Holder* hands[HAND_NUMBERS]
    int16_t strengths[HAND_NUMBERS]
    int16_t of_strength[TOP_STRENGTH + 1]
    double rows[HAND_NUMBERS][ROW]  # twice the weight below the level, and once that on it
    double totals[ROW]


@cython.final
cdef class BoardEquities:
    """Of the boards that are alike by symmetry, one is counted for all. So the sums must be pooled over `images`."""

    cdef ParsedSpot parsed
    cdef const Spot* spot
    cdef Holder hands[HAND_NUMBERS]
    cdef int cards[IDS]
    cdef int orders[SUIT_ORDERS]
    cdef int hand_count, bins
    cdef readonly int boards, order_count

    def __cinit__(self, ParsedSpot parsed not None, int bins):
        cdef const Spot* spot = &parsed.spot
        cdef IdMask hand = 3
        cdef int number, count = 0
        cdef Holder* holder
        self.parsed, self.spot, self.bins = parsed, spot, bins
        self.order_count = list_symmetries(spot, self.orders)
        for number in range(HAND_NUMBERS):
            if weight_of(spot, 0, hand) or weight_of(spot, 1, hand):
                holder = &self.hands[self.hand_count]
                holder.ids, holder.bits, holder.weight = hand, cards_of(hand).bits, weight_of(spot, 1, hand)
                holder.number, holder.low, holder.high = number, lowest_bit(hand), highest_bit(hand)
                holder.pair = pair_number(holder.low >> 2, holder.high >> 2)
                self.hand_count += 1
            hand = next_hand(hand)
        for number in range(IDS):
            self.cards[count] = number
            count += spot.free >> number & 1
        self.boards = CHOOSE[count][spot.board.unknown]

    def images(self, bytes hands not None, numbers):
        """Writes `int32` (order_count, hands): the hand number of each two ids under each symmetry."""
        cdef const uint8_t* ids = hands
        cdef int32_t* found = <int32_t*>data_of(numbers)
        cdef int order, at, count = <int>(len(hands) // 2)
        cdef IdMask hand
        for at in range(count):
            hand = <IdMask>1 << ids[2 * at]
            hand |= hand << 1 if ids[2 * at] == ids[2 * at + 1] else <IdMask>1 << ids[2 * at + 1]  # two jokers
            for order in range(self.order_count):
                found[order * count + at] = hand_number(renamed(hand, self.orders[order]))

    def run(self, int part, int parts, counts, sums):
        """Adds a part of the boards, by hand number: to `int32` counts by bin, and to sums of equity and its square."""
        cdef int32_t* by_bin = <int32_t*>data_of(counts)
        cdef double* moments = <double*>data_of(sums)
        scratch = bytearray(sizeof(Levels))
        cdef Levels* levels = <Levels*><char*>scratch
        cdef int members[5]
        cdef int _, place, copies, start = part * STRETCH, missing = self.spot.board.unknown
        cdef IdMask drawn
        with nogil:
            members[0] = 0
            while start < self.boards:
                combination_at(start, missing, members)
                for _ in range(min(<int>STRETCH, self.boards - start)):
                    drawn = 0
                    for place in range(missing):
                        drawn |= <IdMask>1 << self.cards[members[place]]
                    copies = copies_of(drawn, self.orders, self.order_count)
                    if copies:
                        self.rank(drawn, levels)
                        weigh_levels(levels)
                        self.record(levels, copies, by_bin, moments)
                    next_combination(missing, members)
                start += parts * STRETCH

    cdef void rank(self, IdMask drawn, Levels* levels) noexcept nogil:
        cdef const Spot* spot = self.spot
        cdef CardSet cards, board = joined(spot.board.cards, cards_of(drawn))
        cdef int at, suit, count = 0
        cdef int16_t flush
        for at in range(self.hand_count):
            levels.hands[count] = &self.hands[at]
            count += not self.hands[at].ids & drawn
        levels.count = count
        if spot.rules.family < HOLDEM:
            for at in range(count):
                cards = joined(cards_of(levels.hands[at].ids), board)
                levels.strengths[at] = plain_strength(spot.rules, 0, spot.tables[0], cards, board, 7)
            return
        cdef const uint16_t* row = row_of(&spot.ranker, board)
        cdef uint64_t suits = long_suits(board, 3)
        for at in range(count):
            levels.strengths[at] = row[levels.hands[at].pair]
        while suits:
            suit = lowest_bit(suits) >> 2
            suits &= suits - 1
            for at in range(count):
                flush = spot.tables[0].flush[suit_slot(levels.hands[at].bits + board.bits, suit)]
                levels.strengths[at] = max(levels.strengths[at], flush)

    cdef void record(self, const Levels* levels, int copies, int32_t* by_bin, double* moments) noexcept nogil:
        cdef double equity, total = levels.totals[ALL], least = LEAST_SUBTRACTED_SHARE * total
        cdef IdMask taken = ~self.spot.free
        cdef Holder hand
        cdef const double* row
        cdef int at, bins = self.bins, count = levels.count if total else 0
        cdef double equities[HAND_NUMBERS]
        cdef double weights[HAND_NUMBERS]
        for at in range(count):
            hand, row = levels.hands[at][0], levels.rows[levels.of_strength[levels.strengths[at]]]
            weights[at] = total - levels.totals[hand.low] - levels.totals[hand.high] + hand.weight
            equities[at] = (row[ALL] - row[hand.low] - row[hand.high] + hand.weight) / (2 * max(weights[at], least))
        for at in range(count):
            hand, equity = levels.hands[at][0], equities[at]
            if hand.ids & taken:
                continue
            if weights[at] <= least or not 0 <= equity <= 1:
                equity = plain_equity(levels, at) if weights[at] <= least else equity > 0
                if equity < 0:
                    continue
            by_bin[hand.number * bins + min(<int>(equity * bins + ROUNDING), bins - 1)] += copies
            moments[2 * hand.number] += copies * equity
            moments[2 * hand.number + 1] += copies * equity * equity


cdef void weigh_levels(Levels* levels) noexcept nogil:
    cdef uint64_t present[STRENGTH_WORDS]
    cdef double running[ROW]
    cdef const Holder* hand
    cdef double* row
    cdef double below, weight
    cdef int at, card, count = 0
    memset(present, 0, sizeof(present))
    for at in range(levels.count):
        present[levels.strengths[at] >> 6] |= <uint64_t>1 << (levels.strengths[at] & 63)
    for at in range(STRENGTH_WORDS):
        while present[at]:
            levels.of_strength[64 * at + lowest_bit(present[at])] = count
            present[at] &= present[at] - 1
            count += 1
    memset(levels.rows, 0, count * sizeof(running))
    for at in range(levels.count):
        hand, row = levels.hands[at], levels.rows[levels.of_strength[levels.strengths[at]]]
        weight = hand.weight
        row[ALL] += weight
        row[hand.low] += weight
        row[hand.high] += weight
    memset(running, 0, sizeof(running))
    for at in range(count):
        for card in range(ROW):
            below = running[card]
            running[card] += levels.rows[at][card]
            levels.rows[at][card] = below + running[card]
    memcpy(levels.totals, running, sizeof(running))


cdef double plain_equity(const Levels* levels, int own) noexcept nogil:
    """Negative if the hand blocks all of the villain's."""
    cdef double weight, halves = 0, met = 0
    cdef int at, strength = levels.strengths[own]
    for at in range(levels.count):
        weight = 0 if levels.hands[at].ids & levels.hands[own].ids else levels.hands[at].weight
        halves += weight * ((strength > levels.strengths[at]) + (strength >= levels.strengths[at]))
        met += weight
    return halves / (2 * met) if met else -1
