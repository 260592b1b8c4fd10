# Deals a few narrow hold'em ranges of equal weights. It lists every way to deal them, so that no draw ever fails.
#
# The list is shuffled once, and a draw copies a short stretch from anywhere in it. So each way is equally likely, and
# ways that come together are as unrelated as chance made them.

cimport cython
from libc.stdint cimport int8_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from wildhand.cards.cardset cimport IdMask
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Seat
from wildhand.odds.sampling.deck cimport DEALS, Column
from wildhand.odds.sampling.random cimport STREAMS, Random, Words, fill_words, start_numbered, take_fraction

# From dealer.pxi: Dealer, Pool, pair_of


cdef enum:
    MOST_RANGES_LISTED = 4  # While it is listed, a way is one word, with a byte for each card.
    WAY_BITS = 19           # A longer list would outgrow the processor's cache.
    FEWEST_LISTED = 1 << 16  # Fewer ways are listed several times each, so that there are many different stretches.
    STRETCH = 16

LIST_LIMITS = MOST_RANGES_LISTED, FEWEST_LISTED, 1 << WAY_BITS


@cython.final
cdef class ListDealer(Dealer):
    """The ranges must have a deal, and neither their number nor the product of their sizes may pass `LIST_LIMITS`."""

    cdef int8_t* cards  # Each column has that card of every way, and then of the first STRETCH again.
    cdef int count

    def __cinit__(self, ParsedSpot parsed, range_seats):
        cdef size_t most = 1
        cdef int number
        for number in range(self.range_count):
            most *= self.spot.seats[self.range_seats[number]].option_count
        most = max(most, <size_t>(2 * FEWEST_LISTED))
        cdef uint64_t* ways = <uint64_t*>malloc(most * sizeof(uint64_t))
        self.cards = <int8_t*>malloc(2 * self.range_count * (most + STRETCH))
        if ways == NULL or self.cards == NULL:
            free(ways)
            raise MemoryError
        self.list_ways(ways, 0, 0, 0)
        while self.count < FEWEST_LISTED:
            memcpy(ways + self.count, ways, self.count * sizeof(uint64_t))
            self.count *= 2
        self.shuffle_into_columns(ways)
        free(ways)

    def __dealloc__(self):
        free(self.cards)

    cdef void list_ways(self, uint64_t* ways, int number, IdMask used, uint64_t way) noexcept:
        """Those that go on from the hands of the ranges before this one."""
        cdef const Seat* seat = &self.spot.seats[self.range_seats[number]]
        cdef uint64_t longer
        cdef int at
        for at in range(seat.option_count):
            if seat.options[at] & used:
                continue
            longer = way | <uint64_t>pair_of(seat.options[at]) << 16 * number
            if number + 1 < self.range_count:
                self.list_ways(ways, number + 1, used | seat.options[at], longer)
            else:
                ways[self.count] = longer
                self.count += 1

    cdef void shuffle_into_columns(self, uint64_t* ways) noexcept:
        cdef Random random
        cdef Words words
        cdef int8_t* column
        cdef int at, other, card, count = self.count
        start_numbered(&random, 0, 0)
        words.left = 0
        for at in range(count):
            other = <int>(take_fraction(&random, &words) * (at + 1))
            ways[at], ways[other] = ways[other], ways[at]
        for card in range(2 * self.range_count):
            column = self.cards + card * (count + STRETCH)
            for at in range(count):
                column[at] = <int8_t>(ways[at] >> 8 * card)
            memcpy(column + count, column, STRETCH)

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        cdef uint64_t words[STREAMS]
        cdef const int8_t* start
        cdef int stretch, card
        fill_words(random, words, STREAMS)
        for stretch in range(DEALS // STRETCH):
            start = self.cards + ((words[stretch] >> WAY_BITS) * self.count >> (64 - WAY_BITS))
            for card in range(2 * self.range_count):
                memcpy(columns[card] + stretch * STRETCH, start + card * (self.count + STRETCH), STRETCH)
        return wanted
