# Draws the hands of hold'em ranges, for independent deals. The loops over them are for compilers to vectorize.

cimport cython
from libc.stdint cimport int8_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport IdMask, highest_bit, lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport HAND_NUMBERS
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.spot cimport Seat, Spot, option_weight
from wildhand.odds.sampling.dealers.aliases cimport ALWAYS, MOST_SLOTS, balance_slots
from wildhand.odds.sampling.deck cimport COLUMN_WORDS, DEALS, Column, ColumnBits, Pair
from wildhand.odds.sampling.random cimport Random, fill_words, random_from
from wildhand.ranking.kernels.vector_kernels cimport Kernels
from wildhand.rules.game cimport MOST_PLAYERS

# From graph_walk.pxi: Walker, Walks


cdef enum:
    POOL_SIZE = 2 * DEALS

# A slot of an alias table: it gives its own hand with chance `keep` / ALWAYS, and otherwise the other one.
cdef struct Alias:
    uint64_t keep
    Pair hands[2]

cdef struct RangeTable:
    int count
    Pair hands[HAND_NUMBERS]
    Alias* aliases  # none for a range of equal weights
    int alias_bits

# The ranges' hands in deals that are drawn and not yet used.
cdef struct Pool:
    int count
    int64_t tries_left
    Pair hands[MOST_PLAYERS][POOL_SIZE]
    double weights[DEALS]  # of the latest deals, if the dealer has `runs`


cdef inline Pair pair_of(IdMask ids) noexcept nogil:
    return lowest_bit(ids) | highest_bit(ids) << 8


cdef int fill_table(RangeTable* table, const Seat* seat) except -1:
    """There is a power of two of slots, so that one word gives slot and coin."""
    cdef double weights[HAND_NUMBERS]
    cdef uint64_t keeps[MOST_SLOTS]
    cdef int others[MOST_SLOTS]
    cdef int at, bits = highest_bit(2 * seat.option_count)
    cdef bint equal = True
    table.count = seat.option_count
    for at in range(table.count):
        table.hands[at], weights[at] = pair_of(seat.options[at]), option_weight(seat, at)
        equal &= weights[at] == 1
    if equal:
        return 0
    table.aliases, table.alias_bits = <Alias*>calloc(1 << bits, sizeof(Alias)), bits
    if table.aliases == NULL:
        raise MemoryError
    balance_slots(weights, table.count, 1 << bits, keeps, others)
    for at in range(1 << bits):
        table.aliases[at].keep = keeps[at]
        table.aliases[at].hands[:] = [table.hands[min(at, table.count - 1)], table.hands[others[at]]]
    return 0


cdef inline void draw_weighted(const RangeTable* table, Random* random, Pair* hands) noexcept nogil:
    cdef uint64_t words[DEALS]
    cdef uint64_t coin = ALWAYS - 1
    cdef const Alias* aliases = table.aliases
    cdef const Alias* slot
    cdef int deal, shift = 64 - table.alias_bits
    fill_words(random, words, DEALS)
    for deal in range(DEALS):
        slot = aliases + (words[deal] >> shift)
        hands[deal] = slot.hands[(words[deal] & coin) >= slot.keep]


cdef inline void draw_equal(const RangeTable* table, Random* random, Pair* hands, uint8_t* failed) noexcept nogil:
    """Lemire's method on 16 bits. A draw that would bias the result fails its try."""
    cdef ColumnBits bits
    cdef uint16_t bound = table.count, least = 65536 % bound
    cdef uint16_t drawn[DEALS]
    cdef const uint16_t* places = drawn
    cdef int _, deal
    fill_words(random, bits.words, COLUMN_WORDS)
    for deal in range(DEALS):
        failed[deal] |= <uint16_t>(<uint32_t>bits.parts[deal] * bound) < least
        drawn[deal] = <uint32_t>bits.parts[deal] * bound >> 16
    for _ in range(COLUMN_WORDS):
        hands[0], hands[1] = table.hands[places[0]], table.hands[places[1]]
        hands[2], hands[3] = table.hands[places[2]], table.hands[places[3]]
        hands += 4
        places += 4


cdef inline void split_pairs(const Pair* hands, int count, int8_t* low, int8_t* high) noexcept nogil:
    cdef int deal
    for deal in range(count):
        low[deal], high[deal] = hands[deal] & 255, hands[deal] >> 8


cdef inline int keep_deals(const Pair* hands, const uint8_t* failed, Pair* kept) noexcept nogil:
    cdef int deal, count = 0
    for deal in range(DEALS):
        kept[count] = hands[deal]
        count += 1 - failed[deal]
    return count


cdef inline void try_ranges(
    const RangeTable* tables, int count, Random* random, Pool* pool, const Kernels* kernels
) noexcept nogil:
    """DEALS tries. One clash fails a whole try: redrawing only the later hand would favour the earlier one."""
    cdef Pair hands[MOST_PLAYERS][DEALS]
    cdef Column cards[2 * MOST_PLAYERS]
    cdef Column low, high
    cdef uint8_t failed[DEALS]
    cdef int number, earlier, deal, found = 0
    memset(failed, 0, DEALS)
    for number in range(count):
        if tables[number].aliases == NULL:
            draw_equal(&tables[number], random, hands[number], failed)
        else:
            draw_weighted(&tables[number], random, hands[number])
        split_pairs(hands[number], DEALS, low, high)
        for earlier in range(2 * number):
            for deal in range(DEALS):
                failed[deal] |= (cards[earlier][deal] == low[deal]) | (cards[earlier][deal] == high[deal])
        memcpy(cards[2 * number], low, DEALS)
        memcpy(cards[2 * number + 1], high, DEALS)
    for number in range(count):
        if kernels.keep != NULL:
            found = kernels.keep(hands[number], failed, DEALS, &pool.hands[number][pool.count])
        else:
            found = keep_deals(hands[number], failed, &pool.hands[number][pool.count])
    pool.count += found


cdef avx2_copy try_ranges_avx2(
    const RangeTable* tables, int count, Random* random, Pool* pool, const Kernels* kernels
) noexcept nogil:
    try_ranges(tables, count, random, pool, kernels)


cdef class Dealer:
    """Draws the ranges in the order of `range_seats`. Each fills as many columns as a hand has cards."""

    cdef ParsedSpot parsed
    cdef const Spot* spot
    cdef int range_count
    cdef int range_seats[MOST_PLAYERS]
    # If its deals have weights, each fills this many places in a row, and so is run out that often. It is 1 or whole
    # pieces of a series, and divides DEALS. Otherwise it is 0.
    cdef public int runs
    cdef bint deals_every_card  # It has no ranges, and fills the columns of the unknown cards instead.

    def __cinit__(self, ParsedSpot parsed not None, range_seats, *_):
        cdef int number
        self.parsed, self.spot, self.range_count = parsed, &parsed.spot, len(range_seats)
        for number in range(self.range_count):
            self.range_seats[number] = range_seats[number]

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        """Fill the ranges' first deals. Returns how many: `wanted`, unless the tries ran out."""
        return 0


@cython.final
cdef class PairDealer(Dealer):
    cdef RangeTable tables[MOST_PLAYERS]
    cdef readonly Walker walker  # if there is one, it draws the ranges

    def __cinit__(self, ParsedSpot parsed, range_seats, Walker walker):
        cdef int number
        self.walker = walker
        for number in range(self.range_count):
            fill_table(&self.tables[number], &self.spot.seats[self.range_seats[number]])

    def __dealloc__(self):
        cdef int number
        for number in range(self.range_count):
            free(self.tables[number].aliases)

    cdef void try_walks(self, Random* random, Pool* pool) noexcept nogil:
        cdef Pair hands[MOST_PLAYERS][DEALS]
        cdef Walks walks
        cdef int at, number
        walks.count = DEALS
        for at in range(DEALS):
            walks.numbers[at], walks.nodes[at], walks.used[at] = at, 0, ~self.spot.free
        for number in range(self.range_count):
            self.walker.step(self.range_seats[number], random, &walks, hands[number])
        for number in range(self.range_count):
            for at in range(walks.count):
                pool.hands[number][pool.count + at] = hands[number][walks.numbers[at]]
        pool.count += walks.count

    cdef void fill_pool(self, Random* random, Pool* pool, int wanted) noexcept nogil:
        """`wanted` is at most DEALS."""
        while pool.count < wanted and pool.tries_left > 0:
            pool.tries_left -= DEALS
            if self.walker is not None:
                self.try_walks(random, pool)
            elif self.spot.kernels.avx2:
                try_ranges_avx2(self.tables, self.range_count, random, pool, self.spot.kernels)
            else:
                try_ranges(self.tables, self.range_count, random, pool, self.spot.kernels)

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        cdef int number, count
        self.fill_pool(random, pool, wanted)
        count = min(wanted, pool.count)
        pool.count -= count
        for number in range(self.range_count):
            split_pairs(&pool.hands[number][pool.count], count, columns[2 * number], columns[2 * number + 1])
        return count

    def rehearse(self, bytes state not None, int wanted, int64_t tries):
        """Draw until about `wanted` deals or `tries` tries. Returns how many of each there were."""
        cdef Random random = random_from(state)
        cdef Pool pool
        pool.count, pool.tries_left = 0, tries
        with nogil:
            self.fill_pool(&random, &pool, min(wanted, <int>DEALS))
        return pool.count, tries - pool.tries_left
