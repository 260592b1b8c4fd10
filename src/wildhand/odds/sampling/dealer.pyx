"""Draws independent deals, a card to a column. The loops over lanes are written for compilers to vectorize."""

cimport cython
from libc.stdint cimport uint16_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport JOKER, highest_bit, lowest_bit
from wildhand.odds.sampling.random cimport next_word, random_from
from wildhand.odds.spot cimport Seat


cdef enum:
    MOST_ALIASES = 2048
    COLUMN_WORDS = LANES >> 2  # 16 random bits for each lane

cdef uint64_t ALWAYS = <uint64_t>1 << 53


cdef void draw_below(Random* random, int8_t* column, uint16_t bound, int8_t offset) noexcept nogil:
    """`offset` plus a uniform number below `bound` in each lane. Lemire's method: multiply, and redraw the few
    lanes whose low half shows that they would bias the result."""
    cdef uint64_t words[COLUMN_WORDS]
    cdef uint16_t parts[LANES]
    cdef uint16_t biased = 0, least = 65536 % bound
    cdef Random state = random[0]
    cdef int lane
    for lane in range(COLUMN_WORDS):
        words[lane] = next_word(&state)
    memcpy(parts, words, sizeof(parts))
    for lane in range(LANES):
        biased += <uint16_t>(parts[lane] * bound) < least
    lane = 0
    while biased:
        biased -= <uint16_t>(parts[lane] * bound) < least
        while <uint16_t>(parts[lane] * bound) < least:
            parts[lane] = <uint16_t>next_word(&state)
        lane += 1
    for lane in range(LANES):
        column[lane] = offset + <int8_t>(<uint32_t>parts[lane] * bound >> 16)
    random[0] = state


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


@cython.final
cdef class Dealer:
    """Draws the ranges in the order of `range_seats`, the first ones from `graph` if there is one."""

    def __cinit__(self, Spot spot not None, range_seats, graph):
        cdef const int32_t[::1] integers
        cdef const uint64_t[::1] hands
        cdef const double[::1] bounds
        cdef int card, number
        self.spot, self.graph, self.range_count = spot, graph, len(range_seats)
        self.unknown_count = 5 - spot.board_count + sum(spot.unknown_counts)
        for card in range(spot.rules.lowest_id, JOKER + spot.rules.jokers):
            self.known[self.known_count] = card
            self.known_count += not spot.free >> card & 1
        for number in range(self.range_count):
            self.range_seats[number] = range_seats[number]
            self.build_aliases(number)
        if graph is not None:
            integers, hands, bounds = graph.first_edges, graph.edge_hands, graph.edge_bounds
            self.first_edges, self.edge_hands, self.edge_bounds = &integers[0], &hands[0], &bounds[0]
            integers = graph.edge_targets
            self.edge_targets, self.graph_depth = &integers[0], graph.depth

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
        cdef Alias* table = <Alias*>calloc(1 << bits, sizeof(Alias))
        if table == NULL:
            raise MemoryError
        self.aliases[number], self.alias_bits[number] = table, bits
        for at in range(seat.option_count):
            total += seat.options[at].weight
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

    cdef uint64_t draw_from_graph(self, Random* random, uint64_t* hands) noexcept nogil:
        cdef int number, low, high, middle, node = 0
        cdef uint64_t used = 0
        cdef double target
        for number in range(self.graph_depth):
            low, high = self.first_edges[node], self.first_edges[node + 1]
            target = <double>(next_word(random) >> 11) / ALWAYS * (self.edge_bounds[high] - self.edge_bounds[low])
            target += self.edge_bounds[low]
            while high - low > 1:
                middle = (low + high) // 2
                if self.edge_bounds[middle] <= target:
                    low = middle
                else:
                    high = middle
            hands[number], node = self.edge_hands[low], self.edge_targets[low]
            used |= hands[number]
        return used

    cdef int draw_ranges(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil:
        """On a clash every range is drawn again. Redrawing only the later one would favour the earlier."""
        cdef uint64_t hands[LANES][MOST_PLAYERS]
        cdef uint64_t word, hand, used = 0, clash, coin = ALWAYS - 1
        cdef Random state = random[0]
        cdef const Alias* slot
        cdef int64_t tries = tries_left[0]
        cdef int number, lane, count = 0, range_count = self.range_count, depth = self.graph_depth
        while count < wanted and tries:
            tries -= 1
            used = clash = 0
            if depth:
                random[0] = state  # so that `state` can live in registers
                used = self.draw_from_graph(random, hands[count])
                state = random[0]
            for number in range(depth, range_count):
                word = next_word(&state)
                slot = self.aliases[number] + (word >> (64 - self.alias_bits[number]))
                hand = hands[count][number] = slot.hands[(word & coin) >= slot.keep]
                clash |= used & hand
                used |= hand
                if number & 3 == 3 and clash:  # a test after each hand would be mispredicted too often
                    break
            count += not clash
        random[0], tries_left[0] = state, tries
        for number in range(range_count if count else 0):
            for lane in range(count):
                columns[2 * number][lane] = lowest_bit(hands[lane][number])
                columns[2 * number + 1][lane] = highest_bit(hands[lane][number])
            for lane in range(2 * number, 2 * number + 2):  # spare lanes are ranked too, so they must be deals
                memset(columns[lane] + count, columns[lane][0], LANES - count)
        return count

    cdef int deal(self, Random* random, Column* columns, int wanted, int64_t* tries_left) noexcept nogil:
        """Returns how many lanes hold a deal: `wanted`, unless the tries ran out."""
        cdef Column places[2 * MOST_PLAYERS]
        cdef int column, earlier, ranged = 2 * self.range_count
        cdef int lowest = self.spot.rules.lowest_id
        cdef int left = JOKER + self.spot.rules.jokers - lowest - self.known_count - ranged
        cdef int count = self.draw_ranges(random, columns, wanted, tries_left) if ranged else wanted
        if count == 0:
            return 0
        for column in range(ranged):
            memcpy(places[column], columns[column], LANES)
            for earlier in range(self.known_count - 1, -1, -1):
                step_back_known(places[column], self.known[earlier])
            for earlier in range(column):
                step_back(places[column], places[earlier])
        columns += ranged
        for column in range(self.unknown_count):
            draw_below(random, columns[column], left - column, lowest)
        for column in range(self.unknown_count - 1, -1, -1):
            for earlier in range(column - 1, -1, -1):
                step_over(columns[column], columns[earlier])
            for earlier in range(ranged - 1, -1, -1):
                step_over(columns[column], places[earlier])
            for earlier in range(self.known_count):
                step_over_known(columns[column], self.known[earlier])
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
