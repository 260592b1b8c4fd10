"""Every hold'em hand's equity against the second seat, on each complete board, from the sweep."""

cimport cython
from libc.math cimport copysign, fabs, signbit
from libc.stdint cimport int16_t, int32_t, uint8_t

from wildhand.cards.cardset cimport IdMask
from wildhand.cards.suits cimport renamed
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport HAND_NUMBERS, RANK_PAIRS, hand_number
from wildhand.odds.exact.planning.plan cimport Part
from wildhand.odds.exact.wide.sweep cimport (
    BELOW, UP_TO, BoardCursor, BoardOrder, BoardResults, GroupWeights, HandPlaces, Sweep, SweptHand, SweptWeights,
    add_four, add_seats_hands, append_place, list_strengths, next_board, order_board, start_boards, start_sweep,
    unblocked, unblocked_in_group, weigh_board, weigh_seat,
)
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.symmetry cimport Symmetries, find_symmetries
from wildhand.support.buffers cimport data_of

cdef double LEAST_SUBTRACTED_SHARE = 1e-4  # of the villain's weight; less could drown in the rounding of the rest
cdef double ROUNDING = 1e-9  # so that an equity on the edge of a bin is not put in the one below

cdef struct SweptBoard:
    BoardCursor cursor
    BoardOrder order
    BoardResults results

# The sums of one part of the boards, by hand number.
cdef struct EquityBins:
    const Sweep* sweep
    const SweptWeights* weights  # the villain's
    const HandPlaces* villain_hands
    double least_weight
    int bins
    int32_t* counts  # [hand][bin]
    double* moments  # [hand][equity, its square]


cdef inline double plain_equity(const EquityBins* sums, const int16_t* strengths, int own) noexcept nogil:
    """Negative if the board and the hand block all of the villain's hands."""
    cdef const SweptHand* hands = &sums.sweep.hands[0]
    cdef double weight, halves = 0, met = 0
    cdef int at, other
    for at in range(sums.villain_hands.count):
        other = sums.villain_hands.places[at]
        weight = 0 if hands[other].ids & hands[own].ids or not strengths[other] else sums.weights.by_hand[other]
        halves += weight * ((strengths[own] > strengths[other]) + (strengths[own] >= strengths[other]))
        met += weight
    return halves / (2 * met) if met else -1


cdef inline void find_equities(const EquityBins* sums, const SweptBoard* board, double* equities) noexcept nogil:
    """Of each hand; negative if too little of the villain's weight is left beside it."""
    cdef const Sweep* sweep = sums.sweep
    cdef GroupWeights halves[RANK_PAIRS]  # twice the weight that a group beats, and once that which it ties with
    cdef double met[HAND_NUMBERS]
    cdef const double* weights = &sums.weights.by_hand[0]
    cdef const SweptHand* hand
    cdef double equity, least = sums.least_weight
    cdef int at, number
    for at in range(sweep.group_count):
        halves[at] = board.results.by_group[at][<int>BELOW]
        halves[at].all += board.results.by_group[at][<int>UP_TO].all
        add_four(halves[at].low, board.results.by_group[at][<int>UP_TO].low)
        add_four(halves[at].high, board.results.by_group[at][<int>UP_TO].high)
    for at in range(sweep.hand_count):
        hand = &sweep.hands[at]
        equities[at] = unblocked_in_group(&halves[hand.group], hand) + weights[at]
        met[at] = unblocked(&board.results.passed, hand) + weights[at]
    for at in range(board.order.loners.count):
        number = board.order.loners.places[at]
        equities[number] = board.results.by_loner[at][<int>BELOW] + board.results.by_loner[at][<int>UP_TO]
        equities[number] += weights[number]
    for at in range(sweep.hand_count):
        equity = fabs(equities[at] / (2 * max(met[at], least)))
        equities[at] = copysign(equity, met[at] - least)


cdef inline void bin_equities(const EquityBins* sums, const SweptBoard* board) noexcept nogil:
    cdef const Sweep* sweep = sums.sweep
    cdef IdMask taken = board.cursor.drawn | ~sweep.spot.free
    cdef double equities[HAND_NUMBERS]
    cdef int16_t strengths[HAND_NUMBERS]
    cdef bint has_strengths = False
    cdef int32_t* counts = sums.counts
    cdef double* moments = sums.moments
    cdef double equity
    cdef int at, number, bins = sums.bins, copies = board.cursor.copies
    find_equities(sums, board, equities)
    for at in range(sweep.hand_count):
        if sweep.hands[at].ids & taken:
            continue
        equity, number = equities[at], sweep.hands[at].number
        if signbit(equity):
            if not has_strengths:
                list_strengths(sweep, &board.order, strengths)
            has_strengths, equity = True, plain_equity(sums, strengths, at)
            if equity < 0:
                continue
        equity = min(equity, 1.0)
        counts[number * bins + min(<int>(equity * bins + ROUNDING), bins - 1)] += copies
        moments[2 * number] += copies * equity
        moments[2 * number + 1] += copies * equity * equity


cdef inline void bin_boards(const EquityBins* sums, SweptBoard* board) noexcept nogil:
    while next_board(sums.sweep, &board.cursor):
        order_board(sums.sweep, board.cursor.drawn, &board.order)
        weigh_board(sums.sweep, &board.order, sums.weights, &board.results)
        bin_equities(sums, board)


cdef avx2_copy bin_boards_avx2(const EquityBins* sums, SweptBoard* board) noexcept nogil:
    bin_boards(sums, board)


@cython.final
cdef class BoardEquities:
    """Of the boards that are alike by symmetry, one is counted for all. So the sums must be pooled over `images`."""

    cdef ParsedSpot parsed
    cdef Sweep sweep
    cdef SweptWeights weights
    cdef HandPlaces villain_hands
    cdef double villain_weight
    cdef int bins
    cdef readonly int boards, order_count

    def __cinit__(self, ParsedSpot parsed not None, int bins):
        cdef Symmetries symmetries
        cdef int at
        find_symmetries(&parsed.spot, &symmetries)
        start_sweep(&self.sweep, &parsed.spot, &symmetries)
        add_seats_hands(&self.sweep)
        weigh_seat(&self.sweep, 1, &self.weights)
        self.parsed, self.bins, self.boards, self.order_count = parsed, bins, self.sweep.board_count, symmetries.count
        for at in range(self.sweep.hand_count):
            if self.weights.by_hand[at]:
                append_place(&self.villain_hands, at)
                self.villain_weight += self.weights.by_hand[at]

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
                found[order * count + at] = hand_number(renamed(hand, self.sweep.symmetries.orders[order]))

    def run(self, int part, int parts, counts, sums):
        """Adds a part of the boards, by hand number: to `int32` counts by bin, and to sums of equity and its square."""
        cdef EquityBins part_sums = EquityBins(
            &self.sweep, &self.weights, &self.villain_hands, LEAST_SUBTRACTED_SHARE * self.villain_weight, self.bins,
            <int32_t*>data_of(counts), <double*>data_of(sums),
        )
        scratch = bytearray(sizeof(SweptBoard))  # too large for a small thread's stack
        cdef SweptBoard* board = <SweptBoard*><char*>scratch
        with nogil:
            start_boards(&board.cursor, Part(part, parts))
            if self.sweep.spot.avx2:
                bin_boards_avx2(&part_sums, board)
            else:
                bin_boards(&part_sums, board)
