# Draws the hands of Omaha ranges. Any failure starts the whole deal again, so deals are independent and unbiased.
#
# A narrow range draws one of its hands, and fails on a clash. At a full table a wide one fails less often the other
# way round: it takes cards from those left, and keeps them as often as its weight for them says.

cimport cython
from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport IDS, IdMask, count_bits, lowest_bit
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Seat, option_weight, weight_in
from wildhand.odds.sampling.aliases cimport ALWAYS
from wildhand.odds.sampling.deck cimport DEALS, Column
from wildhand.odds.sampling.random cimport Random, fill_words, random_from
from wildhand.rules.game cimport MOST_PLAYERS

# From dealer.pxi: Dealer, Pool


cdef enum:
    MOST_RANGES = IDS // 3

cdef struct Words:
    uint64_t words[DEALS]
    int left


cdef inline uint64_t take_word(Random* random, Words* words) noexcept nogil:
    if words.left == 0:
        fill_words(random, words.words, DEALS)
        words.left = DEALS
    words.left -= 1
    return words.words[words.left]


cdef inline double take_fraction(Random* random, Words* words) noexcept nogil:
    return <int64_t>(take_word(random, words) >> 11) * (1.0 / ALWAYS)


cdef inline IdMask take_cards(Random* random, Words* words, IdMask free, int count) noexcept nogil:
    """Six bits name an id, and those that are not free are passed over."""
    cdef IdMask card, hand = 0
    cdef uint64_t word
    cdef int _
    while True:
        word = take_word(random, words)
        for _ in range(10):
            card = <IdMask>1 << (word & 63) & free & ~hand
            hand |= card
            count -= card != 0
            word >>= 6
            if count == 0:
                return hand


@cython.final
cdef class OmahaDealer(Dealer):
    cdef double* running[MOST_PLAYERS]  # the sums of the weights up to each hand; NULL if they are equal
    cdef bint from_deck[MOST_PLAYERS]
    cdef readonly double tried_weight   # of all that a try may draw

    def __cinit__(self, ParsedSpot parsed, range_seats):
        cdef const Seat* seat
        cdef int number, at, size = self.spot.rules.hole
        cdef double total, ways
        self.tried_weight = 1
        for number in range(self.range_count):
            seat = &self.spot.seats[self.range_seats[number]]
            total = 0
            for at in range(seat.option_count):
                total += option_weight(seat, at)
            ways = CHOOSE[count_bits(self.spot.free) - size * number][size]
            self.from_deck[number] = ways < total
            self.tried_weight *= min(ways, total)
            if total < seat.option_count and not self.from_deck[number]:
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

    cdef inline IdMask draw(self, int number, IdMask used, Random* random, Words* words) noexcept nogil:
        """It fails with a hand that clashes, or with all cards."""
        cdef const Seat* seat = &self.spot.seats[self.range_seats[number]]
        cdef const double* running = self.running[number]
        cdef double fraction = take_fraction(random, words)
        cdef int half, at = 0, count = seat.option_count
        cdef IdMask hand
        if self.from_deck[number]:
            hand = take_cards(random, words, self.spot.free & ~used, self.spot.rules.hole)
            return hand if fraction < weight_in(seat, hand) else ~<IdMask>0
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
                    hand = hands[number][own] = self.draw(number, used[own], random, &words)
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
