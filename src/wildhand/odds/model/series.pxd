# Records many deals at once. A series is one place's strength in each of them.
#
# The loops over deals keep to 16 bits and have no branches, so that compilers vectorize them.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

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
    PIECE = 16  # a series of several deals is made up to whole pieces with blocked ones
    LONGEST_SERIES = 1440
    FEW_PLACES = 4
    MOST_POOR_PASSES = 3

cdef struct SeriesSet:
    const int16_t* places[MOST_PLAYERS]
    int length
    int live              # the deals that no seat blocks
    int blocked_alone[2]  # heads-up: the deals that this seat blocks, and the other does not

# Each deal's winners in one pot, as in counts.pxd. A blocked deal has none.
cdef struct Keys:
    uint16_t words[2][LONGEST_SERIES]  # the first 16 places, and the others
    uint8_t left[LONGEST_SERIES + 64]  # 1 for a deal that is still to be recorded


cdef inline int in_whole_pieces(int deals) noexcept nogil:
    return 1 if deals == 1 else (deals + PIECE - 1) & -PIECE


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


cdef inline void raise_to_best(const SeriesSet* series, SeatSet places, int16_t* best) noexcept nogil:
    cdef const int16_t* own
    cdef int deal, length = series.length
    while places:
        own = series.places[lowest_bit(places)]
        places &= places - 1
        for deal in range(length):
            best[deal] = max(best[deal], own[deal])


cdef inline void find_top(const SeriesSet* series, SeatSet seats, int16_t* top) noexcept nogil:
    """Each deal's best high. That of a blocked deal is one that no seat has."""
    cdef int deal, length = series.length
    for deal in range(length):
        top[deal] = 1
    raise_to_best(series, seats, top)
    for deal in range(length):
        top[deal] += top[deal] == BLOCKED


cdef inline void mark_winners(const SeriesSet* series, SeatSet places, const int16_t* best, Keys* keys) noexcept nogil:
    cdef const int16_t* own
    cdef uint16_t* word
    cdef uint16_t bit
    cdef int deal, place, length = series.length
    while places:
        place = lowest_bit(places)
        places &= places - 1
        own = series.places[place]
        word, bit = &keys.words[place >> 4][0], 1 << (place & 15)
        for deal in range(length):
            word[deal] |= bit & -<uint16_t>(own[deal] == best[deal])


cdef inline int count_key(const uint16_t* keys, int length, uint16_t key) noexcept nogil:
    cdef uint16_t count = 0
    cdef int deal
    for deal in range(length):
        count += keys[deal] == key
    return count


cdef inline int record_lone_winners(Counts* counts, int pot, Keys* keys, int length, double weight) noexcept nogil:
    """Record the deals whose key has one bit, and return their number. Mark the other live ones as `left`."""
    cdef uint16_t lone[2][LONGEST_SERIES]
    cdef SeatSet seats = counts.spot.pots[pot].seats
    cdef uint16_t first, second, several
    cdef int deal, seat, count, total = 0
    for deal in range(length):
        first, second = keys.words[0][deal], keys.words[1][deal]
        several = <uint16_t>(first & (first - 1) | second & (second - 1) | min(first, second)) != 0
        lone[0][deal], lone[1][deal] = first & (several - 1), second & (several - 1)
        keys.left[deal] = <uint8_t>several
    while seats:
        seat = lowest_bit(seats)
        seats &= seats - 1
        count = count_key(lone[seat >> 4], length, 1 << (seat & 15))
        record_winners(counts, pot, 1 << seat, weight * count)
        total += count
    return total


cdef inline int take_key(Keys* keys, int length, uint16_t key) noexcept nogil:
    """For keys that fit one word. The deals that have it are no longer left; returns their number."""
    cdef uint16_t count = 0
    cdef int deal
    for deal in range(length):
        count += keys.left[deal] & (keys.words[0][deal] == key)
        keys.left[deal] &= keys.words[0][deal] != key
    return count


cdef inline uint64_t deals_left(const Keys* keys, int start) noexcept nogil:
    """A bit for each of 64 deals. The product gathers the low bits of eight bytes."""
    cdef uint64_t eight, left = 0
    cdef int at
    for at in range(8):
        memcpy(&eight, &keys.left[start + 8 * at], 8)
        left |= eight * <uint64_t>0x0102040810204080 >> 56 << 8 * at
    return left


cdef inline void record_keys(
    Counts* counts, int pot, Keys* keys, const SeriesSet* series, double weight
) noexcept nogil:
    """After the lone winners, a key is counted in one pass for as long as that gains enough. The rest go one by one."""
    cdef int deal, count, start = 0, length = series.length
    cdef int left = series.live - record_lone_winners(counts, pot, keys, length, weight)
    cdef int passes = MOST_POOR_PASSES * (counts.places <= 16)
    cdef uint64_t deals
    memset(&keys.left[length], 0, 64)
    while left:
        deals = deals_left(keys, start)
        while deals:
            deal, count = start + lowest_bit(deals), 1
            deals &= deals - 1
            if passes and 8 * left > length:
                count = take_key(keys, length, keys.words[0][deal])
                passes -= 32 * count < length
                deals = deals_left(keys, start)
            record_winners(counts, pot, keys.words[0][deal] | keys.words[1][deal] << 16, weight * count)
            left -= count
        start += 64


cdef inline void record_few_keys(
    Counts* counts, int pot, const Keys* keys, const SeriesSet* series, double weight
) noexcept nogil:
    """A pass for each key that the pot's seats can make."""
    cdef SeatSet seats = counts.spot.pots[pot].seats
    cdef int key, count, left = series.live
    for key in range(1, 1 << counts.places):
        if left and key & seats and not key & ~(seats | seats << counts.spot.players):
            count = count_key(keys.words[0], series.length, key)
            record_winners(counts, pot, key, weight * count)
            left -= count


cdef inline void record_pots(Counts* counts, const SeriesSet* series, const int16_t* top, double weight) noexcept nogil:
    """As `record_deal`, for every deal."""
    cdef const Spot* spot = counts.spot
    cdef int16_t best[LONGEST_SERIES]
    cdef Keys keys
    cdef SeatSet places
    cdef int pot, side, deal, length = series.length
    for pot in range(spot.pot_count):
        memset(keys.words[0], 0, length * sizeof(uint16_t))
        if counts.places > FEW_PLACES:
            memset(keys.words[1], 0, length * sizeof(uint16_t))
        for side in range(spot.rules.side_count):
            places = spot.pots[pot].seats << side * spot.players
            if pot == side == 0:
                mark_winners(series, places, top, &keys)
                continue
            for deal in range(length):
                best[deal] = UNBEATEN if top[deal] == UNBEATEN else 1
            raise_to_best(series, places, best)
            mark_winners(series, places, best, &keys)
        if counts.places > FEW_PLACES:
            record_keys(counts, pot, &keys, series, weight)
        else:
            record_few_keys(counts, pot, &keys, series, weight)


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
    Counts* counts, const SeriesSet* series, const int16_t* top, double weight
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
            live[deal] = own[deal] | UNBEATEN & -<int16_t>(top[deal] == UNBEATEN)
        for run in range(types.run_count):
            weaker, so_far = so_far, series.live
            if run + 1 < types.run_count:
                so_far = count_below(live, length, types.run_starts[run + 1])
            types.weights[seat][type_of(counts.spot, types.run_starts[run])] += weight * (so_far - weaker)
            if so_far == series.live:
                break


cdef inline void record_only_deal(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    """As on the river, where vectors would only cost time."""
    cdef int strengths[MOST_PLAYERS]
    cdef int place
    for place in range(counts.places):
        strengths[place] = series.places[place][0]
    record_deal_with_types(counts, strengths, weight)


cdef inline void record_in_vectors(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    cdef int16_t top[LONGEST_SERIES]
    cdef bint is_duel = counts.places == 2
    if counts.types != NULL or not is_duel:
        find_top(series, counts.spot.pots[0].seats, top)
    if is_duel:
        record_two_series(counts, series, weight)
    else:
        record_pots(counts, series, top, weight)
    if counts.types != NULL:
        record_types(counts, series, top, weight)


cdef inline avx2_copy record_in_vectors_avx2(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    record_in_vectors(counts, series, weight)


cdef inline void record_series(Counts* counts, const SeriesSet* series, double weight) noexcept nogil:
    if series.length == 1:
        record_only_deal(counts, series, weight)
    elif counts.spot.avx2:
        record_in_vectors_avx2(counts, series, weight)
    else:
        record_in_vectors(counts, series, weight)
