# The sweep's totals of weight, in all and by card, from which the hands that share a card can be taken out.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport IDS


cdef struct Entry:
    uint64_t ids
    uint64_t bits
    double weights[2]  # by seat
    int pair
    int low
    int high

# Of the second seat's hands: all, and those with each card.
cdef struct Totals:
    double all
    double by_card[56]  # four for the jokers too

# The same for the cards of one group: by the suit of its lower card, and of its higher.
cdef struct GroupTotals:
    double all
    double low[4]
    double high[4]


cdef inline double unblocked(const Totals* totals, const Entry* entry) noexcept nogil:
    """A hand with both cards is taken out twice; the caller adds that one back."""
    return totals.all - totals.by_card[entry.low] - totals.by_card[entry.high]


cdef inline void add_hand(Totals* totals, const Entry* entry, double weight) noexcept nogil:
    totals.all += weight
    totals.by_card[entry.low] += weight
    totals.by_card[entry.high] += weight


cdef inline void add_totals(Totals* sums, const Totals* totals, double times) noexcept nogil:
    cdef int card
    sums.all += times * totals.all
    for card in range(IDS):
        sums.by_card[card] += times * totals.by_card[card]


cdef inline void add_to_group(GroupTotals* totals, const Entry* entry, double weight) noexcept nogil:
    totals.all += weight
    totals.low[entry.low & 3] += weight
    totals.high[entry.high & 3] += weight


cdef inline void add_four(double* sums, const double* values, double times) noexcept nogil:
    cdef double a = values[0], b = values[1], c = values[2], d = values[3]  # read first, so that compilers vectorize
    sums[0], sums[1] = sums[0] + times * a, sums[1] + times * b
    sums[2], sums[3] = sums[2] + times * c, sums[3] + times * d
