# Draws the hands of the ranges, for independent deals. The loops over lanes are for compilers to vectorize.

cimport cython
from libc.stdint cimport int64_t, int8_t, uint16_t, uint32_t, uint64_t, uint8_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport highest_bit, lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport HAND_NUMBERS
from wildhand.odds.sampling.random cimport Random, fill_words, random_from
from wildhand.odds.spot cimport MOST_PLAYERS, Seat, Spot


cdef enum:
    POOL_SIZE = 2 * LANES

# Two ids, a byte each.
ctypedef uint16_t Pair

# A slot of an alias table: it gives its own hand with chance `keep` / 2 ** 53, and otherwise the other one.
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


cdef enum:
    MOST_ALIASES = 2048

cdef uint64_t ALWAYS = <uint64_t>1 << 53


cdef inline Pair pair_of(uint64_t ids) noexcept nogil:
    return lowest_bit(ids) | highest_bit(ids) << 8


cdef int fill_table(RangeTable* table, const Seat* seat) except -1:
    """Aliases are by Vose's construction, over a power of two of slots, so that one word gives slot and coin."""
    cdef double shares[MOST_ALIASES]
    cdef int small[MOST_ALIASES]
    cdef int large[MOST_ALIASES]
    cdef int at, donor, small_count = 0, large_count = 0, bits = highest_bit(2 * seat.option_count)
    cdef double total = 0
    cdef bint equal = True
    table.count = seat.option_count
    for at in range(table.count):
        table.hands[at] = pair_of(seat.options[at].ids)
        total += seat.options[at].weight
        equal &= seat.options[at].weight == 1
    if equal:
        return 0
    cdef Alias* aliases = <Alias*>calloc(1 << bits, sizeof(Alias))
    if aliases == NULL:
        raise MemoryError
    table.aliases, table.alias_bits = aliases, bits
    for at in range(1 << bits):
        shares[at] = seat.options[at].weight * (1 << bits) / total if at < table.count else 0
        aliases[at].keep, aliases[at].hands[0] = ALWAYS, table.hands[min(at, table.count - 1)]
        if shares[at] < 1:
            small[small_count] = at
            small_count += 1
        else:
            large[large_count] = at
            large_count += 1
    while small_count and large_count:
        at, donor = small[small_count - 1], large[large_count - 1]
        aliases[at].keep, aliases[at].hands[1] = <uint64_t>(shares[at] * ALWAYS), aliases[donor].hands[0]
        shares[donor] -= 1 - shares[at]
        if shares[donor] < 1:
            small[small_count - 1] = donor
            large_count -= 1
        else:
            small_count -= 1
    return 0


cdef inline void draw_weighted(const RangeTable* table, Random* random, Pair* hands) noexcept nogil:
    cdef uint64_t words[LANES]
    cdef uint64_t coin = ALWAYS - 1
    cdef const Alias* aliases = table.aliases
    cdef const Alias* slot
    cdef int lane, shift = 64 - table.alias_bits
    fill_words(random, words, LANES)
    for lane in range(LANES):
        slot = aliases + (words[lane] >> shift)
        hands[lane] = slot.hands[(words[lane] & coin) >= slot.keep]


cdef inline void draw_equal(const RangeTable* table, Random* random, Pair* hands, uint8_t* failed) noexcept nogil:
    """Lemire's method on 16 bits. A draw that would bias the result fails its try."""
    cdef ColumnBits bits
    cdef uint16_t bound = table.count, least = 65536 % bound
    cdef uint16_t drawn[LANES]
    cdef const uint16_t* places = drawn
    cdef int _, lane
    fill_words(random, bits.words, COLUMN_WORDS)
    for lane in range(LANES):
        failed[lane] |= <uint16_t>(<uint32_t>bits.parts[lane] * bound) < least
        drawn[lane] = <uint32_t>bits.parts[lane] * bound >> 16
    for _ in range(COLUMN_WORDS):
        hands[0], hands[1] = table.hands[places[0]], table.hands[places[1]]
        hands[2], hands[3] = table.hands[places[2]], table.hands[places[3]]
        hands += 4
        places += 4


cdef inline void split_pairs(const Pair* hands, int count, int8_t* low, int8_t* high) noexcept nogil:
    cdef int lane
    for lane in range(count):
        low[lane], high[lane] = hands[lane] & 255, hands[lane] >> 8


cdef inline int keep_lanes(const Pair* lanes, const uint8_t* failed, Pair* kept) noexcept nogil:
    cdef int lane, count = 0
    for lane in range(LANES):
        kept[count] = lanes[lane]
        count += 1 - failed[lane]
    return count


cdef inline void try_ranges(
    const RangeTable* tables, int count, Random* random, Pool* pool, const Kernels* kernels
) noexcept nogil:
    """LANES tries. One clash fails a whole try: redrawing only the later hand would favour the earlier one."""
    cdef Pair hands[MOST_PLAYERS][LANES]
    cdef Column cards[2 * MOST_PLAYERS]
    cdef Column low, high
    cdef uint8_t failed[LANES]
    cdef int number, earlier, lane, found = 0
    memset(failed, 0, LANES)
    for number in range(count):
        if tables[number].aliases == NULL:
            draw_equal(&tables[number], random, hands[number], failed)
        else:
            draw_weighted(&tables[number], random, hands[number])
        split_pairs(hands[number], LANES, low, high)
        for earlier in range(2 * number):
            for lane in range(LANES):
                failed[lane] |= (cards[earlier][lane] == low[lane]) | (cards[earlier][lane] == high[lane])
        memcpy(cards[2 * number], low, LANES)
        memcpy(cards[2 * number + 1], high, LANES)
    for number in range(count):
        if kernels.keep != NULL:
            found = kernels.keep(hands[number], failed, LANES, &pool.hands[number][pool.count])
        else:
            found = keep_lanes(hands[number], failed, &pool.hands[number][pool.count])
    pool.count += found


cdef avx2_copy try_ranges_avx2(
    const RangeTable* tables, int count, Random* random, Pool* pool, const Kernels* kernels
) noexcept nogil:
    try_ranges(tables, count, random, pool, kernels)


@cython.final
cdef class Dealer:
    """Draws the ranges in the order of `range_seats`."""

    cdef Spot spot
    cdef int range_count
    cdef int range_seats[MOST_PLAYERS]  # range i is in columns 2i and 2i + 1
    cdef RangeTable tables[MOST_PLAYERS]
    cdef readonly Walker walker         # if there is one, it draws the ranges

    def __cinit__(self, Spot spot not None, range_seats, Walker walker):
        cdef int number
        self.spot, self.walker, self.range_count = spot, walker, len(range_seats)
        for number in range(self.range_count):
            self.range_seats[number] = range_seats[number]
            fill_table(&self.tables[number], &spot.seats[self.range_seats[number]])

    def __dealloc__(self):
        cdef int number
        for number in range(self.range_count):
            free(self.tables[number].aliases)

    cdef void try_walks(self, Random* random, Pool* pool) noexcept nogil:
        cdef uint64_t hands[MOST_PLAYERS]
        cdef int _, number
        for _ in range(LANES):
            if self.walker.walk(self.spot, random, self.range_seats, self.range_count, hands):
                for number in range(self.range_count):
                    pool.hands[number][pool.count] = pair_of(hands[number])
                pool.count += 1

    cdef void fill_pool(self, Random* random, Pool* pool, int wanted) noexcept nogil:
        """`wanted` is at most LANES."""
        while pool.count < wanted and pool.tries_left > 0:
            pool.tries_left -= LANES
            if self.walker is not None:
                self.try_walks(random, pool)
            elif self.spot.kernels.avx2:
                try_ranges_avx2(self.tables, self.range_count, random, pool, self.spot.kernels)
            else:
                try_ranges(self.tables, self.range_count, random, pool, self.spot.kernels)

    cdef int deal(self, Random* random, Pool* pool, Column* columns, int wanted) noexcept nogil:
        """Fill the ranges' columns. Returns how many lanes count: `wanted`, unless the tries ran out."""
        cdef int number, count
        if self.range_count == 0:
            return wanted
        self.fill_pool(random, pool, wanted)
        count = min(wanted, pool.count)
        pool.count -= count
        for number in range(self.range_count):
            split_pairs(&pool.hands[number][pool.count], count, columns[2 * number], columns[2 * number + 1])
        if 0 < count < LANES:  # spare lanes are ranked too, so must be deals
            for number in range(2 * self.range_count):
                memset(columns[number] + count, columns[number][0], LANES - count)
        return count

    def rehearse(self, bytes state not None, int wanted, int64_t tries):
        """Draw until about `wanted` deals or `tries` tries. Returns how many of each there were."""
        cdef Random random = random_from(state)
        cdef Pool pool
        pool.count, pool.tries_left = 0, tries
        with nogil:
            self.fill_pool(&random, &pool, min(wanted, <int>LANES))
        return pool.count, tries - pool.tries_left
