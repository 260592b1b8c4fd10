"""Draws independent deals, a card to a column. The loops over lanes are written for compilers to vectorize."""

cimport cython
from libc.stdint cimport uint16_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport JOKER, count_bits, highest_bit, lowest_bit
from wildhand.lookup.cpu cimport avx2_copy
from wildhand.odds.sampling.random cimport fill_words, next_word, random_from
from wildhand.odds.spot cimport Option, Seat


cdef enum:
    MOST_ALIASES = 2048
    COLUMN_WORDS = LANES >> 2  # 16 random bits for each lane

cdef union ColumnBits:
    uint64_t words[COLUMN_WORDS]
    uint16_t parts[LANES]

cdef uint64_t ALWAYS = <uint64_t>1 << 53


cdef inline void draw_below(Random* random, int8_t* column, uint16_t bound, int8_t offset) noexcept nogil:
    """`offset` plus a uniform number below `bound` in each lane. Lemire's method: multiply, and redraw the few
    lanes whose low half shows that they would bias the result."""
    cdef ColumnBits bits
    cdef uint16_t biased = 0, least = 65536 % bound
    cdef int lane
    fill_words(random, bits.words, COLUMN_WORDS)
    for lane in range(LANES):
        biased += <uint16_t>(bits.parts[lane] * bound) < least
    lane = 0
    while biased:
        while <uint16_t>(bits.parts[lane] * bound) >= least:
            lane += 1
        bits.parts[lane] = <uint16_t>next_word(random, 0)
        biased -= <uint16_t>(bits.parts[lane] * bound) >= least
    for lane in range(LANES):
        column[lane] = offset + <int8_t>(<uint32_t>bits.parts[lane] * bound >> 16)


# A card drawn as its place among those left becomes an id by stepping over each earlier card, the latest first.

cdef inline void step_over(int8_t* column, const int8_t* earlier) noexcept nogil:
    cdef int lane
    for lane in range(LANES):
        column[lane] += column[lane] >= earlier[lane]


cdef inline void step_over_known(int8_t* column, int8_t card) noexcept nogil:
    cdef int lane
    for lane in range(LANES):
        column[lane] += column[lane] >= card


cdef inline void step_back(int8_t* column, const int8_t* earlier) noexcept nogil:
    cdef int lane
    for lane in range(LANES):
        column[lane] -= column[lane] > earlier[lane]


cdef inline void step_back_known(int8_t* column, int8_t card) noexcept nogil:
    cdef int lane
    for lane in range(LANES):
        column[lane] -= column[lane] > card


cdef inline void draw_unknown(const Deck* deck, Random* random, Column* columns) noexcept nogil:
    """Fill the columns after those of the ranges."""
    cdef Column places[2 * MOST_PLAYERS]
    cdef Column column  # a local copy, which can live in registers
    cdef int number, earlier
    for number in range(deck.ranged_count):
        memcpy(column, columns[number], LANES)
        for earlier in range(deck.known_count - 1, -1, -1):
            step_back_known(column, deck.known[earlier])
        for earlier in range(number):
            step_back(column, places[earlier])
        memcpy(places[number], column, LANES)
    columns += deck.ranged_count
    for number in range(deck.unknown_count):
        draw_below(random, columns[number], deck.left - number, deck.lowest_id)
    for number in range(deck.unknown_count - 1, -1, -1):
        memcpy(column, columns[number], LANES)
        for earlier in range(number - 1, -1, -1):
            step_over(column, columns[earlier])
        for earlier in range(deck.ranged_count - 1, -1, -1):
            step_over(column, places[earlier])
        for earlier in range(deck.known_count):
            step_over_known(column, deck.known[earlier])
        memcpy(columns[number], column, LANES)


cdef avx2_copy draw_unknown_avx2(const Deck* deck, Random* random, Column* columns) noexcept nogil:
    draw_unknown(deck, random, columns)


cdef avx2_copy fill_words_avx2(Random* random, uint64_t* words, int count) noexcept nogil:
    fill_words(random, words, count)


@cython.final
cdef class Dealer:
    """Draws the ranges in the order of `range_seats`."""

    def __cinit__(self, Spot spot not None, range_seats, Walker walker):
        cdef int card, number
        self.spot, self.walker, self.range_count = spot, walker, len(range_seats)
        self.deck.ranged_count, self.deck.lowest_id = 2 * self.range_count, spot.rules.lowest_id
        self.deck.unknown_count = 5 - spot.board_count + sum(spot.unknown_counts)
        self.deck.left = count_bits(spot.free) - self.deck.ranged_count
        for card in range(spot.rules.lowest_id, JOKER + spot.rules.jokers):
            self.deck.known[self.deck.known_count] = card
            self.deck.known_count += not spot.free >> card & 1
        for number in range(self.range_count):
            self.range_seats[number] = range_seats[number]
            self.build_aliases(number)

    def __dealloc__(self):
        cdef int number
        for number in range(MOST_PLAYERS):
            free(self.aliases[number])

    cdef int build_aliases(self, int number) except -1:
        """Vose's construction, over a power of two of slots, so that one word gives both the slot and the coin."""
        cdef const Seat* seat = &self.spot.seats[self.range_seats[number]]
        cdef double shares[MOST_ALIASES]
        cdef int small[MOST_ALIASES]
        cdef int large[MOST_ALIASES]
        cdef int at, donor, small_count = 0, large_count = 0, bits = highest_bit(2 * seat.option_count)
        cdef double total = 0
        cdef bint equal = True
        for at in range(seat.option_count):
            total += seat.options[at].weight
            equal &= seat.options[at].weight == 1
        if equal:
            return 0
        cdef Alias* table = <Alias*>calloc(1 << bits, sizeof(Alias))
        if table == NULL:
            raise MemoryError
        self.aliases[number], self.alias_bits[number] = table, bits
        for at in range(1 << bits):
            shares[at] = seat.options[at].weight * (1 << bits) / total if at < seat.option_count else 0
            table[at].keep = ALWAYS
            table[at].hands[0] = seat.options[min(at, seat.option_count - 1)].ids
            if shares[at] < 1:
                small[small_count] = at
                small_count += 1
            else:
                large[large_count] = at
                large_count += 1
        while small_count and large_count:
            at, donor = small[small_count - 1], large[large_count - 1]
            table[at].keep, table[at].hands[1] = <uint64_t>(shares[at] * ALWAYS), table[donor].hands[0]
            shares[donor] -= 1 - shares[at]
            if shares[donor] < 1:
                small[small_count - 1] = donor
                large_count -= 1
            else:
                small_count -= 1
        return 0

    cdef int try_walks(self, Random* random, Tries* tries, int count) noexcept nogil:
        cdef uint64_t hands[MOST_PLAYERS]
        cdef int _, number, kept = 0
        for _ in range(count):
            if self.walker.walk(self.spot, random, self.range_seats, self.range_count, hands):
                for number in range(self.range_count):
                    tries.hands[number][kept] = hands[number]
                tries.alive[kept] = kept
                kept += 1
        return kept

    cdef void draw_hands(self, Random* random, int number, uint64_t* hands, int count) noexcept nogil:
        """From one range. Equal weights need no alias table, and only 16 bits for each hand."""
        cdef const Seat* seat = &self.spot.seats[self.range_seats[number]]
        cdef const Option* options = seat.options
        cdef const Alias* aliases = self.aliases[number]
        cdef const Alias* slot
        cdef ColumnBits bits
        cdef uint64_t coin = ALWAYS - 1
        cdef uint32_t scaled, bound = seat.option_count, least = 65536 % bound
        cdef int at, shift = 64 - self.alias_bits[number]
        cdef uint64_t* words = &bits.words[0] if aliases == NULL else hands
        if self.spot.avx2:
            fill_words_avx2(random, words, (count + 3) // 4 if aliases == NULL else count)
        else:
            fill_words(random, words, (count + 3) // 4 if aliases == NULL else count)
        if aliases != NULL:
            for at in range(count):
                slot = aliases + (hands[at] >> shift)
                hands[at] = slot.hands[(hands[at] & coin) >= slot.keep]
            return
        for at in range(count):
            scaled = bits.parts[at] * bound
            while <uint16_t>scaled < least:
                scaled = <uint16_t>next_word(random, 0) * bound
            hands[at] = options[scaled >> 16].ids

    cdef int try_ranges(self, Random* random, Tries* tries, int count) noexcept nogil:
        """Draw the ranges `count` times, and return how many tries are left alive.

        A try ends at its first clash. Redrawing only the later hand would favour the earlier one.
        """
        cdef uint64_t drawn[LANES]
        cdef uint64_t* hands
        cdef uint64_t hand, used
        cdef Py_ssize_t at, attempt, kept
        cdef int number
        if self.walker is not None:
            return self.try_walks(random, tries, count)
        for at in range(count):
            tries.alive[at] = at
        for number in range(self.range_count):
            # Drawn apart from the test for clashes, so that where that stores never waits on a table read.
            self.draw_hands(random, number, drawn, count)
            hands = &tries.hands[number][0]
            if number == 0:
                memcpy(hands, drawn, count * sizeof(uint64_t))
                memcpy(tries.used, drawn, count * sizeof(uint64_t))
                continue
            kept = 0
            for at in range(count):
                attempt, used = tries.alive[at], tries.used[at]
                hand = hands[attempt] = drawn[at]
                tries.alive[kept], tries.used[kept] = attempt, used | hand
                kept += not used & hand
            count = kept
        return count

    cdef int draw_ranges(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil:
        cdef Tries tries
        cdef uint64_t hand
        cdef int8_t* low
        cdef int8_t* high
        cdef int number, at, found, batch, count = 0
        cdef int64_t tried = 0
        while count < wanted and tried < tries_left[0]:
            batch = <int>min((wanted - count) * (tried + 1) // (count + 1) + 8, LANES, tries_left[0] - tried)
            tried += batch
            found = min(self.try_ranges(random, &tries, batch), wanted - count)
            for number in range(self.range_count):
                low, high = &columns[2 * number][count], &columns[2 * number + 1][count]
                for at in range(found):
                    hand = tries.hands[number][tries.alive[at]]
                    low[at], high[at] = lowest_bit(hand), lowest_bit(hand & (hand - 1))
            count += found
        tries_left[0] -= tried
        for number in range(2 * self.range_count if count else 0):  # spare lanes are ranked too, so must be deals
            memset(columns[number] + count, columns[number][0], LANES - count)
        return count

    cdef int deal(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil:
        """Returns how many lanes hold a deal: `wanted`, unless the tries ran out."""
        cdef int count = self.draw_ranges(random, columns, wanted, tries_left) if self.range_count else wanted
        if count and self.spot.avx2:
            draw_unknown_avx2(&self.deck, random, columns)
        elif count:
            draw_unknown(&self.deck, random, columns)
        return count

    def rehearse(self, bytes state not None, int wanted, int64_t tries):
        """Draw only the ranges, until `wanted` deals or `tries` tries. Returns how many of each there were."""
        cdef Column columns[2 * MOST_PLAYERS]
        cdef Random random = random_from(state)
        cdef int64_t tries_left = tries
        cdef int count
        with nogil:
            count = self.draw_ranges(&random, columns, min(wanted, <int>LANES), &tries_left)
        return count, tries - tries_left
