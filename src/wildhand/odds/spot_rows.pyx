"""Solves the spots of arrays, without the GIL.

The first pass checks every spot, and answers those that take about as long as checking. So an error comes before any
long work. The second answers those that fit in a chunk, and leaves the rest to the caller. No answer depends on which
thread gives it, or when, so a clock ends each call.
"""

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_STRIDES, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.time cimport monotonic
from libc.stdint cimport int8_t, int64_t, uint64_t
from libc.stdlib cimport free, malloc

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardBits, CardSet, IdMask, joined, no_cards
from wildhand.lookup.store cimport Matchup
from wildhand.odds.exact.counters cimport Workspace, count_if_cheap, count_if_instant
from wildhand.odds.exact.matchups cimport matchup_table
from wildhand.odds.model.counts cimport Counts, start_counts
from wildhand.odds.model.payouts cimport POT, Payouts, pay_counts, pots_taken, start_payouts, total_weight
from wildhand.odds.model.range_seats cimport PairSeatRoom, RangeHands, fill_pair_range
from wildhand.odds.model.spot cimport (
    Seat, Spot, boards_per_deal, called_level, set_bets, set_game, take_card, unknown_ways,
)
from wildhand.odds.row_shortcuts cimport RiverRow, share_matchup, share_river
from wildhand.odds.sampling.random cimport Random, start_numbered
from wildhand.odds.sampling.sampler cimport sample_without_ranges
from wildhand.pots.settle cimport SeatSet
from wildhand.ranges.hand_lists cimport HandList
from wildhand.ranking.batch cimport current_kernels
from wildhand.ranking.rows.id_rows cimport IdRows, Shape, copy_rows, view_rows
from wildhand.rules.game cimport (
    DEFAULT_HOLDEM, HOLDEM, MOST_BOARD, MOST_PLAYERS, Game, deck_holds, is_slow_to_rank, seats_for,
)

from wildhand.support.workers import CHUNK_NANOSECONDS


cdef enum:
    BLOCK_SPOTS = 128
    MOST_SAMPLED_HANDS = 200_000  # about a chunk of Omaha

    # In place of a spot's first equity, until it is known:
    FOR_SECOND_PASS = -1
    FOR_THE_CALLER = -2

MOST_DEALS = 3 * 10**10  # Two hands on third street have up to 2.6 * 10**10.
cdef double most_deals = MOST_DEALS, most_cost = CHUNK_NANOSECONDS
cdef double LEAST_WEIGHT = 1e-100  # of a spot's deals; with less, the caller decides whether there are any

cdef struct Block:
    int8_t holes[BLOCK_SPOTS * IDS]
    int8_t boards[BLOCK_SPOTS * MOST_BOARD]
    int8_t dead[BLOCK_SPOTS * IDS]

# What is read of one spot so far.
cdef struct Reading:
    CardBits held
    CardBits faults
    IdMask free


cdef inline void read_seat(
    Seat* seat, const int8_t* ids, int count, int size, bint signed_ids, Reading* reading
) noexcept nogil:
    cdef CardSet cards = no_cards()
    cdef IdMask before = reading.free
    cdef int at, card
    for at in range(count):
        card = ids[at]
        if <unsigned>card < IDS:
            reading.faults |= (reading.held + cards.bits) & CLASH[card]
            take_card(&reading.free, card)
            cards = joined(cards, SINGLE[card])
            size -= 1
        else:
            reading.faults |= card != -1 or not signed_ids
    seat.known, seat.cards, seat.unknown = before ^ reading.free, cards, size
    reading.held += cards.bits


@cython.final
cdef class SpotRows:
    """The leading axes of `holes`, `boards` and `dead` broadcast to those of `out`, and their sizes suit the game.

    `bets` is None, or doubles laid out as `out` is. `ranges` has, by seat, a `HandList`, or () for every hand.
    With no `trials` it counts. `key` starts the generators.
    """

    cdef Py_buffer hole_buffer, board_buffer, dead_buffer, bets, out
    cdef IdRows holes, boards, dead
    cdef bint signed_holes, signed_boards, signed_dead
    cdef bint has_options, has_ranges
    cdef SeatSet hidden  # the seats that may have no known card
    cdef list hand_lists
    cdef RangeHands ranges[MOST_PLAYERS]
    cdef Game game
    cdef Spot empty
    cdef const Matchup* matchups
    cdef int64_t trials
    cdef uint64_t key
    cdef cython.pythread_type_lock lock
    # Under the lock:
    cdef Py_ssize_t checked, answered  # the first spots that each pass has not claimed
    cdef readonly Py_ssize_t stop      # the end, or the first spot so far that is bad or too large
    cdef readonly bint left_over       # by the first pass

    def __cinit__(
        self, holes, boards, dead, bets, dict ranges not None, out, Game game not None, int64_t trials, uint64_t key
    ):
        cdef Shape shape
        cdef HandList hands
        cdef int axis, seat
        PyObject_GetBuffer(holes, &self.hole_buffer, PyBUF_STRIDES)
        PyObject_GetBuffer(boards, &self.board_buffer, PyBUF_STRIDES)
        PyObject_GetBuffer(dead, &self.dead_buffer, PyBUF_STRIDES)
        if bets is not None:
            PyObject_GetBuffer(bets, &self.bets, PyBUF_C_CONTIGUOUS)
        PyObject_GetBuffer(out, &self.out, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
        shape.axes = self.out.ndim
        for axis in range(shape.axes):
            shape.lengths[axis] = self.out.shape[axis]
        view_rows(&self.holes, &self.hole_buffer, &shape, False)
        shape.axes -= 1
        view_rows(&self.boards, &self.board_buffer, &shape, False)
        view_rows(&self.dead, &self.dead_buffer, &shape, False)
        self.signed_dead = dead.dtype.kind == "i"
        self.has_options, self.hand_lists = bool(self.dead.width or ranges) or bets is not None, list(ranges.values())
        for seat in ranges:
            self.hidden |= <SeatSet>1 << seat
            if isinstance(ranges[seat], HandList):
                hands, self.has_ranges = ranges[seat], True
                self.ranges[seat] = RangeHands(hands.hand_at, hands.weight_at, <int>hands.count)
        self.signed_holes, self.signed_boards = holes.dtype.kind == "i", boards.dtype.kind == "i"
        self.game, self.trials, self.key = game, trials, key
        set_game(&self.empty, &game.rules, current_kernels(), <int>shape.lengths[shape.axes])
        if game.rules.family == DEFAULT_HOLDEM and self.empty.players == 2 and not trials:
            self.matchups = matchup_table()
        self.stop = out.size // self.empty.players

    def __dealloc__(self):
        PyBuffer_Release(&self.hole_buffer)
        PyBuffer_Release(&self.board_buffer)
        PyBuffer_Release(&self.dead_buffer)
        PyBuffer_Release(&self.bets)
        PyBuffer_Release(&self.out)

    cdef inline double* equities(self, Py_ssize_t number) noexcept nogil:
        return <double*>self.out.buf + number * self.empty.players

    cdef inline const double* bets_of(self, Py_ssize_t number) noexcept nogil:
        if self.bets.buf == NULL:
            return NULL
        return <const double*>self.bets.buf + number * self.empty.players

    cdef inline void copy(self, Block* block, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
        copy_rows(&self.holes, self.empty.kernels, first * self.empty.players, count * self.empty.players, block.holes)
        copy_rows(&self.boards, self.empty.kernels, first, count, block.boards)
        if self.dead.width:
            copy_rows(&self.dead, self.empty.kernels, first, count, block.dead)

    cdef inline bint read(self, Spot* spot, const Block* block, Py_ssize_t place) noexcept nogil:
        """Returns whether its cards are good."""
        cdef Reading reading = Reading(0, 0, spot.rules.deck_ids)
        cdef int seat, size = spot.rules.hole, shared = self.boards.width
        cdef const int8_t* ids = &block.boards[place * shared]
        if shared == 5:  # copies that unroll
            read_seat(&spot.board, ids, 5, 5, self.signed_boards, &reading)
        else:
            read_seat(&spot.board, ids, shared, spot.rules.board, self.signed_boards, &reading)
        ids = &block.holes[place * spot.players * size]
        for seat in range(spot.players):
            if size == 2:
                read_seat(&spot.seats[seat], ids + seat * 2, 2, 2, self.signed_holes, &reading)
            else:
                read_seat(&spot.seats[seat], ids + seat * size, size, size, self.signed_holes, &reading)
        if self.has_options:
            self.read_options(spot, &block.dead[place * self.dead.width], &reading)
        spot.free = reading.free
        return not reading.faults and deck_holds(spot.rules, reading.held)

    cdef void read_options(self, Spot* spot, const int8_t* dead, Reading* reading) noexcept nogil:
        """A range's seat gets only a size, until `deal_in_ranges`."""
        cdef Seat removed
        cdef int seat
        read_seat(&removed, dead, self.dead.width, self.dead.width, self.signed_dead, reading)
        spot.dead = removed.known
        reading.faults |= spot.players > seats_for(spot.rules, self.dead.width - removed.unknown)
        for seat in range(spot.players):
            reading.faults |= self.hidden >> seat & 1 and spot.seats[seat].known
            if self.ranges[seat].count:
                spot.seats[seat].unknown, spot.seats[seat].option_count = 0, self.ranges[seat].count

    cdef bint deal_in_ranges(self, Spot* spot, PairSeatRoom* rooms) noexcept nogil:
        """Returns False if they are for the caller, who also says what is wrong with them."""
        cdef Seat* own
        cdef int seat
        if self.trials or spot.rules.hole != 2 or rooms == NULL:
            return False
        for seat in range(spot.players):
            own = &spot.seats[seat]
            if self.ranges[seat].count:
                if not fill_pair_range(own, self.ranges[seat], spot.free, &rooms[seat]) or not own.option_count:
                    return False
        return True

    cdef inline void start_paying(self, Spot* spot, Py_ssize_t number, Payouts* payouts) noexcept nogil:
        start_payouts(payouts, spot.players)
        if self.bets.buf != NULL:
            set_bets(spot, self.bets_of(number))

    cdef inline void answer(self, const Spot* spot, Py_ssize_t number, const Payouts* payouts) noexcept nogil:
        cdef double weight = total_weight(payouts) if self.has_ranges else payouts.deals
        cdef const double* bets = self.bets_of(number)
        cdef double called
        cdef int seat
        if bets == NULL:
            for seat in range(spot.players):
                self.equities(number)[seat] = pots_taken(&payouts.seats[seat]) / weight
            return
        called = called_level(spot, bets)
        for seat in range(spot.players):
            self.equities(number)[seat] = payouts.seats[seat].chips / <double>POT / weight + max(bets[seat] - called, 0)

    cdef inline void refuse(self, Py_ssize_t number) noexcept nogil:
        with self.lock:
            self.stop = min(self.stop, number)

    def first_pass(self, double seconds):
        """Work for about so long, and return whether any spot is left."""
        cdef double end = monotonic() + seconds
        cdef Py_ssize_t start, stop
        cdef Spot spot = self.empty
        cdef bint left_over = False
        with nogil:
            while True:
                with self.lock:
                    start, stop = self.checked, min(self.checked + BLOCK_SPOTS, self.stop)
                    self.checked += BLOCK_SPOTS
                if start >= stop:
                    break
                if self.check_block(&spot, start, stop) and not left_over:
                    with self.lock:
                        self.left_over = left_over = True
                if monotonic() > end:
                    break
        return start < stop

    cdef inline bint answer_river(
        self, Spot* spot, const Block* block, Py_ssize_t place, Py_ssize_t number
    ) noexcept nogil:
        cdef const int8_t* holes = &block.holes[place * 2 * spot.players]
        cdef RiverRow row = RiverRow(holes, &block.boards[place * 5], NULL, 0, False, NULL)
        if spot.players == 2 and not self.has_options:  # a copy that unrolls
            return share_river(spot, 2, row, self.equities(number))
        if not self.has_options:  # and one that looks for none
            return share_river(spot, spot.players, row, self.equities(number))
        row.dead = &block.dead[place * self.dead.width]
        row.bets = self.bets_of(number)
        row.dead_count, row.signed_dead = self.dead.width, self.signed_dead
        return share_river(spot, spot.players, row, self.equities(number))

    cdef bint check_block(self, Spot* spot, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        """Returns whether it leaves a spot over."""
        cdef bint left_over = False, is_plain = not self.has_options
        cdef bint may_be_rivers = not self.hidden and spot.rules.family >= HOLDEM and self.boards.width == 5
        cdef Py_ssize_t number
        cdef Payouts payouts
        cdef Block block
        self.copy(&block, start, stop - start)
        for number in range(start, stop):
            if may_be_rivers and self.answer_river(spot, &block, number - start, number):
                continue
            if not self.read(spot, &block, number - start):
                self.refuse(number)
                break
            if is_plain and share_matchup(spot, self.matchups, self.equities(number)):
                continue
            self.start_paying(spot, number, &payouts)
            if not self.trials and not self.has_ranges and count_if_instant(spot, self.matchups, &payouts):
                self.answer(spot, number, &payouts)
            elif not self.trials and unknown_ways(spot) * boards_per_deal(spot) > most_deals:
                self.refuse(number)
                break
            else:
                left_over, self.equities(number)[0] = True, FOR_SECOND_PASS
        return left_over

    cdef inline bint sample_if_short(self, const Spot* spot, Py_ssize_t number, Payouts* payouts) noexcept nogil:
        cdef int slowness = 10 if is_slow_to_rank(spot.rules) else 1
        cdef Counts counts
        cdef Random random
        if self.trials > MOST_SAMPLED_HANDS // slowness // spot.players:
            return False
        start_counts(&counts, spot)
        start_numbered(&random, self.key, number)
        sample_without_ranges(spot, &random, self.trials, &counts)
        pay_counts(payouts, &counts)
        return not payouts.out_of_memory

    def second_pass(self, double seconds):
        """As `first_pass`."""
        cdef Workspace space = Workspace(NULL, 0)
        cdef double end = monotonic() + seconds
        cdef Py_ssize_t number
        cdef Spot spot = self.empty
        cdef bint found
        cdef PairSeatRoom* rooms = <PairSeatRoom*>malloc(spot.players * sizeof(PairSeatRoom) * self.has_ranges)
        with nogil:
            while True:
                with self.lock:
                    while self.answered < self.stop and self.equities(self.answered)[0] != FOR_SECOND_PASS:
                        self.answered += 1
                    number, found = self.answered, self.answered < self.stop
                    self.answered += 1
                if not found:
                    break
                self.solve(&spot, number, &space, rooms)
                if monotonic() > end:
                    break
        free(space.memory)
        free(rooms)
        return found

    cdef void solve(self, Spot* spot, Py_ssize_t number, Workspace* space, PairSeatRoom* rooms) noexcept nogil:
        """The spot is checked again, since another thread may have changed it."""
        cdef Payouts payouts
        cdef Block block
        cdef bint is_done
        self.copy(&block, number, 1)
        if not self.read(spot, &block, 0):
            self.refuse(number)
            return
        self.start_paying(spot, number, &payouts)
        if self.has_ranges and not self.deal_in_ranges(spot, rooms):
            is_done = False
        elif self.trials:
            is_done = self.sample_if_short(spot, number, &payouts)
        else:
            is_done = count_if_cheap(spot, self.matchups, most_cost, space, &payouts)
        if is_done and (not self.has_ranges or total_weight(&payouts) > LEAST_WEIGHT):
            self.answer(spot, number, &payouts)
        else:
            self.equities(number)[0] = FOR_THE_CALLER
