# Draws the hands of Omaha ranges. Any failure starts the whole deal again, so deals are independent and unbiased.

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport IDS, IdMask, lowest_bit
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Seat, option_weight
from wildhand.odds.sampling.deck cimport DEALS, Column
from wildhand.odds.sampling.random cimport Random, Words, random_from, take_fraction
from wildhand.rules.game cimport MOST_PLAYERS

# From dealer.pxi: Dealer, Pool


cdef enum:
    MOST_RANGES = IDS // 3


@cython.final
cdef class OmahaDealer(Dealer):
    cdef double* running[MOST_PLAYERS]  # the sums of the weights up to each hand; NULL if they are equal
    cdef readonly double tried_weight   # of all that a try may draw

    def __cinit__(self, ParsedSpot parsed, range_seats):
        cdef const Seat* seat
        cdef int number, at
        cdef double total
        self.tried_weight = 1
        for number in range(self.range_count):
            seat = &self.spot.seats[self.range_seats[number]]
            total = 0
            for at in range(seat.option_count):
                total += option_weight(seat, at)
            self.tried_weight *= total
            if total < seat.option_count:
                self.running[number] = <double*>calloc(seat.option_count, sizeof(double))
                if self.running[number] == NULL:
                    raise MemoryError
                total = 0
                for at in range(seat.option_count):
                    total += option_weight(seat, at)
                    self.running[number][at] = total

    def __dealloc__(self):
        cdef int number
        for number in range(self.range_count):
            free(self.running[number])

    cdef inline IdMask draw(self, int number, Random* random, Words* words) noexcept nogil:
        cdef const Seat* seat = &self.spot.seats[self.range_seats[number]]
        cdef const double* running = self.running[number]
        cdef double fraction = take_fraction(random, words)
        cdef int half, at = 0, count = seat.option_count
        if running == NULL:
            return seat.options[min(<int>(fraction * count), count - 1)]
        fraction *= running[count - 1]
        while count > 1:
            half = count >> 1
            at += half * (running[at + half - 1] <= fraction)
            count -= half
        return seat.options[at]

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        """Many tries go seat by seat, and those that fail drop out without a branch."""
        cdef IdMask hands[MOST_RANGES][DEALS]
        cdef IdMask used[DEALS]
        cdef int living[DEALS]
        cdef IdMask hand
        cdef Words words
        cdef int number, place, at, own, kept, tries, count = 0, size = self.spot.rules.hole
        words.left = 0
        while count < wanted and pool.tries_left > 0:
            tries = <int>min(pool.tries_left, <int64_t>(wanted - count))
            pool.tries_left -= tries
            for at in range(tries):
                living[at], used[at] = at, ~self.spot.free
            for number in range(self.range_count):
                kept = 0
                for at in range(tries):
                    own = living[at]
                    living[kept] = own
                    hand = hands[number][own] = self.draw(number, random, &words)
                    kept += not hand & used[own]
                    used[own] |= hand
                tries = kept
            for number in range(self.range_count):
                for at in range(tries):
                    hand = hands[number][living[at]]
                    for place in range(size):
                        columns[size * number + place][count + at] = lowest_bit(hand)
                        hand &= hand - 1
            count += tries
        return count

    def rehearse(self, bytes state not None, int wanted, int64_t tries):
        """As `PairDealer.rehearse`."""
        cdef Random random = random_from(state)
        cdef Column columns[IDS]
        cdef Pool pool
        pool.tries_left = tries
        with nogil:
            wanted = self.deal(&random, &pool, columns, min(wanted, <int>DEALS))
        return wanted, tries - pool.tries_left
