# Records many deals at once. A series is one place's strength in each of them.
#
# The loops over deals keep to 16 bits and have no branches, so that compilers vectorize them.

from libc.stdint cimport int16_t, uint16_t, uint64_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.counts cimport Counts, TypeCounts, record_deal_with_types, record_duel, record_winners, type_of
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport SeatSet
from wildhand.rules.game cimport MOST_PLAYERS
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, TOP_STRENGTH


cdef enum:
    BLOCKED = 0x7FFE  # as a seat's high: this deal does not exist
    UNBEATEN = 0x7FFF
    PIECE = 16  # a series is made up to whole pieces with blocked deals
    LONGEST_SERIES = 1440
    KEY_BITS = 16
    MOST_POOR_PASSES = 3

cdef struct SeriesSet:
    const int16_t* places[MOST_PLAYERS]
    int length
    int live              # the deals that no seat blocks
    int blocked_alone[2]  # heads-up: the deals that this seat blocks, and the other does not


cdef inline int in_whole_pieces(int deals) noexcept nogil:
    return (deals + PIECE - 1) & -PIECE


cdef inline void record_two_series(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    cdef const int16_t* first = series.places[0]
    cdef const int16_t* second = series.places[1]
    cdef int16_t ahead = 0, behind = 0
    cdef int deal
    for deal in range(series.length):
        ahead += first[deal] > second[deal]
        behind += second[deal] > first[deal]
    cdef int wins = ahead - series.blocked_alone[0], losses = behind - series.blocked_alone[1]
    record_duel(counts, 0, weight * wins, weight * (series.live - wins - losses), weight * losses)


cdef inline void find_blocked(const SeriesSet* series, int players, int16_t* floors) noexcept nogil:
    """A deal's floor is the least strength that can win it, which none reaches in a blocked deal."""
    cdef const int16_t* own
    cdef int seat, deal, length = series.length
    for deal in range(length):
        floors[deal] = 1
    for seat in range(players):
        own = series.places[seat]
        for deal in range(length):
            floors[deal] |= UNBEATEN & -<int16_t>(own[deal] == BLOCKED)


cdef inline void challenge_all(
    uint16_t* keys, int16_t* best, const int16_t* own, uint16_t place, uint16_t side, int length
) noexcept nogil:
    """As `challenged`, in every deal. `place` is this series' bit of a key, and `side` all the bits of its order."""
    cdef int deal
    cdef uint16_t beaten, joins
    for deal in range(length):
        beaten, joins = -<uint16_t>(own[deal] > best[deal]), -<uint16_t>(own[deal] >= best[deal])
        keys[deal] = keys[deal] & ~(side & beaten) | place & joins
        best[deal] = max(best[deal], own[deal])


cdef inline int take_key(uint16_t* keys, int length, uint16_t key) noexcept nogil:
    """Clear the deals that have it, and return their number."""
    cdef uint16_t same, count = 0
    cdef int deal
    for deal in range(length):
        same = -<uint16_t>(keys[deal] == key)
        count -= same
        keys[deal] &= ~same
    return count


cdef inline int next_key(const uint16_t* keys, int deal) noexcept nogil:
    """The first deal with a key, of which there is one at or after `deal` and none before it."""
    cdef uint64_t four = 0
    deal = (deal & -4) - 4
    while not four:
        deal += 4
        memcpy(&four, keys + deal, 8)
    while not keys[deal]:
        deal += 1
    return deal


cdef inline void record_keys(
    Counts* counts, int pot, uint16_t* keys, const SeriesSet* series, double weight
) noexcept nogil:
    """A few keys have most deals, so each is counted in one pass. Once passes gain little, the rest go one by one."""
    cdef int start, count, deal = 0, left = series.live, poor_passes = 0
    cdef uint16_t key
    while left:
        deal = next_key(keys, deal)
        key, start, count = keys[deal], deal & -PIECE, 1
        if poor_passes < MOST_POOR_PASSES and 2 * PIECE * left > series.length - start:
            count = take_key(keys + start, series.length - start, key)
            poor_passes += 4 * PIECE * (count - 1) < series.length - start
        else:
            keys[deal] = 0
        record_winners(counts, pot, key, weight * count)
        left -= count


cdef inline void record_pots(
    Counts* counts, const SeriesSet* series, const int16_t* floors, double weight
) noexcept nogil:
    """As `record_deal`, for every deal."""
    cdef const Spot* spot = counts.spot
    cdef int16_t best[2][LONGEST_SERIES]
    cdef uint16_t keys[LONGEST_SERIES]
    cdef uint16_t uncounted[LONGEST_SERIES]
    cdef SeatSet joining, seen = 0
    cdef int pot, side, place, deal, length = series.length, everyone = (1 << spot.players) - 1
    for deal in range(length):
        best[0][deal] = best[1][deal] = floors[deal]
        keys[deal] = 0
    for pot in range(spot.pot_count - 1, -1, -1):
        joining, seen = spot.pots[pot].seats & ~seen, spot.pots[pot].seats
        while joining:
            for side in range(spot.rules.side_count):
                place = side * spot.players + lowest_bit(joining)
                challenge_all(
                    keys, best[side], series.places[place], 1 << place, everyone << side * spot.players, length
                )
            joining &= joining - 1
        for deal in range(length):
            uncounted[deal] = keys[deal]
        record_keys(counts, pot, uncounted, series, weight)


cdef inline void find_type_runs(const Spot* spot, TypeCounts* types) noexcept nogil:
    """Strengths that a table lacks have the type zero."""
    cdef int strength, kind, last_kind = 0
    for strength in range(1, TOP_STRENGTH + 1):
        kind = type_of(spot, strength)
        if kind != last_kind and kind and types.run_count < HAND_TYPE_LIMIT:
            types.run_starts[types.run_count], last_kind = strength, kind
            types.run_count += 1


cdef inline int count_below(const int16_t* strengths, int length, int16_t limit) noexcept nogil:
    cdef int16_t count = 0
    cdef int deal
    for deal in range(length):
        count += strengths[deal] < limit
    return count


cdef inline void record_types(
    Counts* counts, const SeriesSet* series, const int16_t* floors, double weight
) noexcept nogil:
    cdef TypeCounts* types = counts.types
    cdef int16_t live[LONGEST_SERIES]
    cdef const int16_t* own
    cdef int seat, deal, run, weaker, so_far, length = series.length
    if not types.run_count:
        find_type_runs(counts.spot, types)
    for seat in range(counts.spot.players):
        own, so_far = series.places[seat], 0
        for deal in range(length):
            live[deal] = max(own[deal], floors[deal])
        for run in range(types.run_count):
            weaker, so_far = so_far, series.live
            if run + 1 < types.run_count:
                so_far = count_below(live, length, types.run_starts[run + 1])
            types.weights[seat][type_of(counts.spot, types.run_starts[run])] += weight * (so_far - weaker)
            if so_far == series.live:
                break


cdef inline void record_one_by_one(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int place, deal = 0, left = series.live
    cdef bint blocked
    while left:
        blocked = False
        for place in range(counts.places):
            strengths[place] = series.places[place][deal]
            blocked |= strengths[place] == BLOCKED
        if not blocked:
            record_deal_with_types(counts, strengths, weight)
            left -= 1
        deal += 1


cdef inline void record_in_vectors(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    cdef int16_t floors[LONGEST_SERIES]
    cdef bint is_duel = counts.places == 2
    if counts.types != NULL or not is_duel:
        find_blocked(series, counts.spot.players, floors)
    if is_duel:
        record_two_series(counts, series, weight)
    else:
        record_pots(counts, series, floors, weight)
    if counts.types != NULL:
        record_types(counts, series, floors, weight)


cdef inline avx2_copy record_in_vectors_avx2(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    record_in_vectors(counts, series, weight)


cdef inline void record_series(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    if counts.places > KEY_BITS or series.live == 1:
        record_one_by_one(counts, series, weight)
    elif counts.spot.avx2:
        record_in_vectors_avx2(counts, series, weight)
    else:
        record_in_vectors(counts, series, weight)
