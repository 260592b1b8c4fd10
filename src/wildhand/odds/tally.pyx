"""`Tally`: who won how much, in one chunk of work or in all so far."""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport JOKER, highest_bit
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number, next_hand
from wildhand.lookup.store cimport rank_table
from wildhand.odds.spot cimport Spot
from wildhand.rules.shape cimport shape_type


cdef void add_outcome(Counts* counts, uint32_t winners, double weight) noexcept nogil:
    if 2 * counts.used >= counts.capacity and not grow_outcomes(counts):
        counts.out_of_memory = True
        return
    cdef uint32_t place = <uint32_t>(winners * <uint64_t>0x9E3779B97F4A7C15 >> 32) & (counts.capacity - 1)
    while counts.outcomes[place].winners not in (0, winners):
        place = (place + 1) & (counts.capacity - 1)
    counts.used += counts.outcomes[place].winners == 0
    counts.outcomes[place].winners = winners
    counts.outcomes[place].weight += weight


cdef bint grow_outcomes(Counts* counts) noexcept nogil:
    cdef uint32_t place, capacity = counts.capacity, larger = max(64, 4 * capacity)
    cdef Outcome* old = counts.outcomes
    cdef Outcome* fresh = <Outcome*>calloc(larger, sizeof(Outcome))
    if fresh == NULL:
        return False
    counts.outcomes, counts.capacity, counts.used = fresh, larger, 0
    for place in range(capacity):
        if old[place].winners:
            add_outcome(counts, old[place].winners, old[place].weight)
    free(old)
    return True


cdef void record_strengths(Counts* counts, const int* strengths, double weight) noexcept nogil:
    cdef int seat, best
    cdef uint32_t winners = find_winners(strengths, counts.players, &best)
    record_winners(counts, winners, weight)
    if counts.shapes != NULL:
        add_outcome(counts, winners, weight)
        for seat in range(counts.players):
            counts.types[seat][shape_type(counts.shapes[strengths[seat]])] += weight


cdef inline void record_column_deal(Counts* counts, const int16_t** columns, int deal, double weight) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int seat
    for seat in range(counts.players):
        strengths[seat] = columns[seat][deal]
        if strengths[seat] == BLOCKED:
            return
    record_strengths(counts, strengths, weight)


# The loops over deals below keep to 16 bits and have no branches, so that compilers vectorize them.

cdef inline void count_leads(const int16_t* first, const int16_t* second, int length, int* leads) noexcept nogil:
    cdef int16_t ahead = 0, behind = 0
    cdef int deal
    for deal in range(length):
        ahead += first[deal] > second[deal]
        behind += second[deal] > first[deal]
    leads[0], leads[1] = ahead, behind


cdef avx2_copy count_leads_avx2(const int16_t* first, const int16_t* second, int length, int* leads) noexcept nogil:
    count_leads(first, second, length, leads)


cdef void compare_columns(const Counts* counts, const int16_t** columns, int length, int* leads) noexcept nogil:
    """Set how often each of two columns is the greater. A blocked deal is greater than any other."""
    if counts.avx2:
        count_leads_avx2(columns[0], columns[1], length, leads)
    else:
        count_leads(columns[0], columns[1], length, leads)


cdef inline void share_pots(Counts* counts, const int16_t** columns, int length, double weight) noexcept nogil:
    cdef int16_t best[MOST_COLUMNS]
    cdef int16_t sharers[MOST_COLUMNS]
    cdef int16_t alone, halves, crowded = 0
    cdef const int16_t* column
    cdef int seat, deal
    for deal in range(length):
        best[deal] = sharers[deal] = 0
    for seat in range(counts.players):
        column = columns[seat]
        for deal in range(length):
            best[deal] = max(best[deal], column[deal])
    for deal in range(length):
        best[deal] = -1 if best[deal] == BLOCKED else best[deal]
    for seat in range(counts.players):
        column = columns[seat]
        for deal in range(length):
            sharers[deal] += column[deal] == best[deal]
    for seat in range(counts.players):
        column = columns[seat]
        alone = halves = 0
        for deal in range(length):
            alone += (column[deal] == best[deal]) & (sharers[deal] == 1)
            halves += (column[deal] == best[deal]) & (sharers[deal] == 2)
        counts.shares[seat][1] += weight * alone
        counts.shares[seat][2] += weight * halves
    for deal in range(length):
        crowded += sharers[deal] > 2
    deal = 0
    while crowded:
        if sharers[deal] > 2:
            record_column_deal(counts, columns, deal, weight)
            crowded -= 1
        deal += 1


cdef avx2_copy share_pots_avx2(Counts* counts, const int16_t** columns, int length, double weight) noexcept nogil:
    share_pots(counts, columns, length, weight)


cdef void record_columns(Counts* counts, const int16_t** columns, int length, double weight) noexcept nogil:
    """Up to MOST_COLUMNS deals, given as each seat's strengths."""
    cdef int deal
    if counts.shapes != NULL:
        for deal in range(length):
            record_column_deal(counts, columns, deal, weight)
    elif counts.avx2:
        share_pots_avx2(counts, columns, length, weight)
    else:
        share_pots(counts, columns, length, weight)


@cython.final
cdef class Tally:
    def __cinit__(self, Spot spot not None, bint detail=False, bint by_hand=False):
        self.counts.players, self.counts.avx2 = spot.players, spot.kernels.avx2
        if detail:
            self.counts.shapes = &rank_table(spot.rules.sides[0].table).shapes[0]
        if by_hand:
            self.by_hand = <HandCounts*>calloc(HAND_NUMBERS, sizeof(HandCounts))
            if self.by_hand == NULL:
                raise MemoryError

    def __dealloc__(self):
        free(self.counts.outcomes)
        free(self.by_hand)

    @property
    def deals(self):
        return self.counts.deals

    @property
    def weight(self):
        """Of all deals."""
        cdef int seat, sharers
        cdef double shared, total = 0
        for sharers in range(1, self.counts.players + 1):
            shared = 0
            for seat in range(self.counts.players):
                shared += self.counts.shares[seat][sharers]
            total += shared / sharers
        return total

    def add(self, Tally other not None):
        cdef int seat, place
        self.counts.deals += other.counts.deals
        for seat in range(self.counts.players):
            for place in range(self.counts.players + 1):
                self.counts.shares[seat][place] += other.counts.shares[seat][place]
            for place in range(HAND_TYPE_LIMIT):
                self.counts.types[seat][place] += other.counts.types[seat][place]
        for place in range(<int>other.counts.capacity):
            if other.counts.outcomes[place].winners:
                add_outcome(&self.counts, other.counts.outcomes[place].winners, other.counts.outcomes[place].weight)
        if self.counts.out_of_memory or other.counts.out_of_memory:
            raise MemoryError
        if self.by_hand != NULL:
            for place in range(HAND_NUMBERS):
                self.by_hand[place].pots += other.by_hand[place].pots
                self.by_hand[place].weight += other.by_hand[place].weight

    def moments(self):
        """For each seat: how often it wins alone and ties, and the mean and mean square of its share of the pot."""
        cdef int seat, sharers
        cdef double share, tie, mean, square, total = self.weight
        found = []
        for seat in range(self.counts.players):
            tie = mean = square = 0
            for sharers in range(1, self.counts.players + 1):
                share = self.counts.shares[seat][sharers]
                tie += share if sharers > 1 else 0
                mean += share / sharers
                square += share / (sharers * sharers)
            found.append((self.counts.shares[seat][1] / total, tie / total, mean / total, square / total))
        return found

    def details(self):
        """Each seat's weights by hand type number, and the weights by bit mask of winners; None without detail."""
        cdef Outcome* outcomes = self.counts.outcomes
        if self.counts.shapes == NULL:
            return None
        return (
            [self.counts.types[seat] for seat in range(self.counts.players)],
            {outcomes[at].winners: outcomes[at].weight for at in range(self.counts.capacity) if outcomes[at].weight},
        )

    def hand_equities(self, Spot spot not None):
        """The first seat's equity for each pair of ids that it can hold, higher id first, with any joker as 52.

        A count may have dealt only one of the hands that a symmetry of the spot makes alike, so those are pooled.
        """
        cdef int orders[SUIT_ORDERS]
        cdef int _, order, number, order_count = spot.list_symmetries(orders)
        cdef uint64_t hand = 3
        cdef double pots, deals
        found = {}
        for _ in range(HAND_NUMBERS):
            pots = deals = 0
            for order in range(order_count):
                number = hand_number(renamed(hand, orders[order]))
                pots += self.by_hand[number].pots
                deals += self.by_hand[number].weight
            if deals > 0:
                found[min(highest_bit(hand), <int>JOKER), lowest_bit(hand)] = min(1.0, pots / deals)
            hand = next_hand(hand)
        return found
