# Games without a board, in which a hand's strength depends on its own cards alone. So each is ranked only once.

from wildhand.lookup.processor cimport avx2_copy


cdef enum:
    WORDS = 4           # of 16 bits, in a mask of the free cards
    LONGEST_SCAN = 16384  # so that 16 bits can count it
    MOST_SWEPT_CARDS = 4


@cython.final
cdef class Completions:
    """Every way to complete a seat's hand from the free cards, which are numbered from 0, in colexicographic order."""

    cdef bytes storage
    cdef int count, size
    cdef int16_t* strengths[2]  # by side; the second is zeros if there is none
    cdef int16_t* words[WORDS]  # of the mask of the cards drawn

    def __cinit__(self, ParsedSpot parsed not None, int seat):
        cdef const Spot* spot = &parsed.spot
        cdef CardSet singles[IDS + 1]
        cdef int members[MOST_HOLE + 1]
        cdef int at, place, side, free = 0
        cdef IdMask mask
        cdef CardSet cards
        for at in range(IDS):
            singles[free] = SINGLE[at]
            free += spot.free >> at & 1
        self.size = spot.seats[seat].unknown
        self.count = CHOOSE[free][self.size]
        self.storage = bytes((2 + WORDS) * self.count * sizeof(int16_t))
        for at in range(2):
            self.strengths[at] = <int16_t*>PyBytes_AS_STRING(self.storage) + at * self.count
        for at in range(WORDS):
            self.words[at] = self.strengths[0] + (2 + at) * self.count
        with nogil:
            members[0] = 0
            combination_at(0, self.size, members)
            for at in range(self.count):
                cards, mask = spot.seats[seat].cards, 0
                for place in range(self.size):
                    cards, mask = joined(cards, singles[members[place]]), mask | <IdMask>1 << members[place]
                for side in range(spot.rules.side_count):
                    self.strengths[side][at] = plain_side_strength(spot, side, cards, CardSet(0, 0))
                for place in range(WORDS):
                    self.words[place][at] = <int16_t>(mask >> 16 * place)
                next_combination(self.size, members)

    cdef inline IdMask mask_at(self, int at) noexcept nogil:
        cdef IdMask mask = 0
        cdef int place
        for place in range(WORDS):
            mask |= <IdMask><uint16_t>self.words[place][at] << 16 * place
        return mask


cdef struct Scan:
    const int16_t* high
    const int16_t* low
    const int16_t* words[WORDS]
    int16_t taken[WORDS]
    int16_t best_high, best_low  # of the other seats
    int64_t at_least[3][3]       # the live completions, by [none, ties, wins] the high and the low, or better


cdef inline void scan_completions(Scan* scan, int start, int stop) noexcept nogil:
    """It keeps to 16 bits and has no branches, so that compilers vectorize it."""
    cdef int16_t a = scan.taken[0], b = scan.taken[1], c = scan.taken[2], d = scan.taken[3]
    cdef int16_t high = scan.best_high, low = scan.best_low
    cdef const int16_t* highs = scan.high
    cdef const int16_t* lows = scan.low
    cdef const int16_t* first = scan.words[0]
    cdef const int16_t* second = scan.words[1]
    cdef const int16_t* third = scan.words[2]
    cdef const int16_t* fourth = scan.words[3]
    cdef int16_t live, ties, wins, low_ties, low_wins
    cdef uint16_t n00 = 0, n01 = 0, n02 = 0, n10 = 0, n11 = 0, n12 = 0, n20 = 0, n21 = 0, n22 = 0
    cdef int at
    for at in range(start, stop):
        live = <int16_t>(first[at] & a | second[at] & b | third[at] & c | fourth[at] & d)
        live = <int16_t>(live == 0)
        ties = <int16_t>(highs[at] >= high) & live
        wins = <int16_t>(highs[at] > high) & live
        low_ties = <int16_t>(lows[at] >= low)
        low_wins = <int16_t>(lows[at] > low)
        n00 += live
        n01 += live & low_ties
        n02 += live & low_wins
        n10 += ties
        n11 += ties & low_ties
        n12 += ties & low_wins
        n20 += wins
        n21 += wins & low_ties
        n22 += wins & low_wins
    scan.at_least[0][0], scan.at_least[0][1], scan.at_least[0][2] = n00, n01, n02
    scan.at_least[1][0], scan.at_least[1][1], scan.at_least[1][2] = n10, n11, n12
    scan.at_least[2][0], scan.at_least[2][1], scan.at_least[2][2] = n20, n21, n22


cdef avx2_copy scan_completions_avx2(Scan* scan, int start, int stop) noexcept nogil:
    scan_completions(scan, start, stop)


cdef inline int64_t at_least(const Scan* scan, int high, int low) noexcept nogil:
    return scan.at_least[high][low] if max(high, low) < 3 else 0


@cython.final
cdef class LastSeatCounter(Counter):
    """The batches leave one seat undealt. Its completions are compared with the best of the others, in one scan."""

    cdef Completions last
    cdef int seat

    def __cinit__(self, ParsedSpot parsed, int seat):
        self.seat, self.last = seat, Completions(parsed, seat)

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef const Spot* spot = self.spot
        cdef int strengths[MOST_PLAYERS]
        cdef int best[2]
        cdef IdMask drawn = 0, taken = 0
        cdef int side, seat, at, high, low, start = 0, players = spot.players
        cdef int64_t deals, all_deals = 0
        cdef Scan scan
        best[0] = best[1] = 0
        for seat in range(players):
            drawn |= hands[seat] & spot.free
            for side in range(spot.rules.side_count if seat != self.seat else 0):
                strengths[side * players + seat] = plain_side_strength(spot, side, cards_of(hands[seat]), CardSet(0, 0))
                best[side] = max(best[side], strengths[side * players + seat])
        while drawn:
            taken |= <IdMask>1 << count_bits(spot.free & ((drawn & (~drawn + 1)) - 1))
            drawn &= drawn - 1
        scan.high, scan.low = self.last.strengths[0], self.last.strengths[1]
        scan.best_high, scan.best_low = best[0], best[1]
        for at in range(WORDS):
            scan.words[at], scan.taken[at] = self.last.words[at], <int16_t>(taken >> 16 * at)
        while start < self.last.count:
            if counts.avx2:
                scan_completions_avx2(&scan, start, min(start + LONGEST_SCAN, self.last.count))
            else:
                scan_completions(&scan, start, min(start + LONGEST_SCAN, self.last.count))
            start += LONGEST_SCAN
            all_deals += scan.at_least[0][0]
            for high in range(3):
                for low in range(3):
                    deals = at_least(&scan, high, low) - at_least(&scan, high + 1, low)
                    deals -= at_least(&scan, high, low + 1) - at_least(&scan, high + 1, low + 1)
                    if deals:
                        strengths[self.seat] = best[0] + high - 1
                        if spot.rules.side_count > 1:
                            strengths[players + self.seat] = best[1] + low - 1
                        settle(spot, counts, strengths, weight * deals)
        return all_deals


cdef inline int list_subset_numbers(IdMask mask, int most, const int* starts, int* numbers, int* sizes) noexcept nogil:
    """Numbers each subset of up to `most` cards, with those of one size from its place in `starts`."""
    cdef int at, card, known, count = 1
    numbers[0] = sizes[0] = 0
    while mask:
        card, known = lowest_bit(mask), count
        mask &= mask - 1
        for at in range(known):
            if sizes[at] < most:
                sizes[count] = sizes[at] + 1
                numbers[count] = numbers[at] + CHOOSE[card][sizes[count]] + starts[sizes[count]] - starts[sizes[at]]
                count += 1
    return count


cdef bytes weakest_first(Completions hands):
    """Their numbers, by a counting sort."""
    cdef bytes order = PyBytes_FromStringAndSize(NULL, hands.count * sizeof(int)), counted = bytes(8192 * sizeof(int))
    cdef int* numbers = <int*>PyBytes_AS_STRING(order)
    cdef int* places = <int*>PyBytes_AS_STRING(counted)
    cdef int at
    for at in range(hands.count):
        places[hands.strengths[0][at] + 1] += 1
    for at in range(1, 8192):
        places[at] += places[at - 1]
    for at in range(hands.count):
        numbers[places[hands.strengths[0][at]]] = at
        places[hands.strengths[0][at]] += 1
    return order


def sweep_two_hands(ParsedSpot parsed not None, EquitySums totals not None):
    """Heads-up with one order and up to four unknown cards each. Adds every deal to `totals`, and returns that.

    Both seats' completions are swept from the weakest. Those of the second that share no card with one of the first
    are counted by inclusion and exclusion, from how many passed so far hold each subset of its cards.
    """
    cdef Completions first = Completions(parsed, 0), second = Completions(parsed, 1)
    if max(first.size, second.size) > MOST_SWEPT_CARDS:
        raise ValueError("too many unknown cards to sweep")
    cdef int starts[MOST_SWEPT_CARDS + 2]
    cdef int numbers[1 << MOST_SWEPT_CARDS]
    cdef int sizes[1 << MOST_SWEPT_CARDS]
    cdef int at, own, other, ties, free = count_bits(parsed.spot.free), most = min(first.size, second.size)
    starts[0] = 0
    for at in range(most + 1):
        starts[at + 1] = starts[at] + CHOOSE[free][at]
    cdef bytes own_order = weakest_first(first), other_order = weakest_first(second)
    cdef bytes storage = bytes(2 * starts[most + 1] * sizeof(int))
    cdef const int* owns = <const int*>PyBytes_AS_STRING(own_order)
    cdef const int* others = <const int*>PyBytes_AS_STRING(other_order)
    cdef int* passed = <int*>PyBytes_AS_STRING(storage)  # [subset][weaker, no stronger], signed by the subset's size
    cdef int reached[2]
    cdef int64_t sums[2]
    cdef int64_t deals = <int64_t>first.count * CHOOSE[free - first.size][second.size]
    reached[0] = reached[1] = sums[0] = sums[1] = 0
    with nogil:
        for own in range(first.count):
            for ties in range(2):
                while reached[ties] < second.count:
                    other = others[reached[ties]]
                    if second.strengths[0][other] >= first.strengths[0][owns[own]] + ties:
                        break
                    for at in range(list_subset_numbers(second.mask_at(other), most, starts, numbers, sizes)):
                        passed[2 * numbers[at] + ties] += 1 - 2 * (sizes[at] & 1)
                    reached[ties] += 1
            for at in range(list_subset_numbers(first.mask_at(owns[own]), most, starts, numbers, sizes)):
                sums[0] += passed[2 * numbers[at]]
                sums[1] += passed[2 * numbers[at] + 1]
    totals.counts.deals += record_counts(&totals.counts, 0, Duel(sums[0], sums[1] - sums[0], deals), 1)
    return totals
