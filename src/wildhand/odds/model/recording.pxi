# Records deals in which the best hand takes all.

from libc.stdint cimport uint32_t, uint64_t

from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.counts cimport (
    BLOCKED, LONGEST_SERIES, POT, Details, Outcome, find_winners, record_split, record_winners,
)
from wildhand.rules.game cimport MOST_PLAYERS
from wildhand.rules.shape cimport shape_type


cdef void add_outcome(Details* details, uint32_t winners, double weight) noexcept nogil:
    if 2 * details.used >= details.capacity and not grow_outcomes(details):
        details.out_of_memory = True
        return
    cdef uint32_t place = <uint32_t>(winners * <uint64_t>0x9E3779B97F4A7C15 >> 32) & (details.capacity - 1)
    while details.outcomes[place].winners not in (0, winners):
        place = (place + 1) & (details.capacity - 1)
    details.used += details.outcomes[place].winners == 0
    details.outcomes[place].winners = winners
    details.outcomes[place].weight += weight


cdef bint grow_outcomes(Details* details) noexcept nogil:
    cdef uint32_t place, capacity = details.capacity, larger = max(64, 4 * capacity)
    cdef Outcome* old = details.outcomes
    cdef Outcome* fresh = <Outcome*>calloc(larger, sizeof(Outcome))
    if fresh == NULL:
        return False
    details.outcomes, details.capacity, details.used = fresh, larger, 0
    for place in range(capacity):
        if old[place].winners:
            add_outcome(details, old[place].winners, old[place].weight)
    free(old)
    return True


cdef void record_details(Counts* counts, uint32_t winners, const int* strengths, double weight) noexcept nogil:
    cdef Details* details = counts.details
    cdef int seat
    add_outcome(details, winners, weight)
    for seat in range(counts.players):
        details.types[seat][shape_type(details.shapes[strengths[seat]])] += weight


cdef void record_strengths(Counts* counts, const int* strengths, double weight) noexcept nogil:
    cdef int best
    cdef uint32_t winners = find_winners(strengths, counts.players, &best)
    record_winners(counts, winners, weight)
    if counts.details != NULL:
        record_details(counts, winners, strengths, weight)


cdef inline void record_deal_of(Counts* counts, const int16_t** series, int deal, double weight) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int seat
    for seat in range(counts.players):
        strengths[seat] = series[seat][deal]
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


cdef void compare_series(const Counts* counts, const int16_t** series, int length, int* leads) noexcept nogil:
    """Set how often each of two series is the greater. A blocked deal is greater than any other."""
    if counts.avx2:
        count_leads_avx2(series[0], series[1], length, leads)
    else:
        count_leads(series[0], series[1], length, leads)


cdef inline void share_pots(Counts* counts, const int16_t** series, int length, double weight) noexcept nogil:
    cdef int16_t best[LONGEST_SERIES]
    cdef int16_t sharers[LONGEST_SERIES]
    cdef int16_t alone, halves, crowded = 0
    cdef const int16_t* own
    cdef int seat, deal
    for deal in range(length):
        best[deal] = sharers[deal] = 0
    for seat in range(counts.players):
        own = series[seat]
        for deal in range(length):
            best[deal] = max(best[deal], own[deal])
    for deal in range(length):
        best[deal] = -1 if best[deal] == BLOCKED else best[deal]
    for seat in range(counts.players):
        own = series[seat]
        for deal in range(length):
            sharers[deal] += own[deal] == best[deal]
    for seat in range(counts.players):
        own = series[seat]
        alone = halves = 0
        for deal in range(length):
            alone += (own[deal] == best[deal]) & (sharers[deal] == 1)
            halves += (own[deal] == best[deal]) & (sharers[deal] == 2)
        counts.seats[seat].scoops += weight * alone
        record_split(&counts.seats[seat], POT / 2.0, weight * halves)
    for deal in range(length):
        crowded += sharers[deal] > 2
    deal = 0
    while crowded:
        if sharers[deal] > 2:
            record_deal_of(counts, series, deal, weight)
            crowded -= 1
        deal += 1


cdef avx2_copy share_pots_avx2(Counts* counts, const int16_t** series, int length, double weight) noexcept nogil:
    share_pots(counts, series, length, weight)


cdef void record_series(Counts* counts, const int16_t** series, int length, double weight) noexcept nogil:
    """Up to LONGEST_SERIES deals, given as each seat's strengths."""
    cdef int deal
    if counts.details != NULL:
        for deal in range(length):
            record_deal_of(counts, series, deal, weight)
    elif counts.avx2:
        share_pots_avx2(counts, series, length, weight)
    else:
        share_pots(counts, series, length, weight)
