# One deal of any game, with any pots. Every fast path is tested against this.

from libc.string cimport memset

from wildhand.cards.cardset cimport joined, lowest_bit
from wildhand.lookup.selection cimport plain_strength
from wildhand.rules.game cimport Rules


cdef int plain_side_strength(const Spot* spot, int side, CardSet hole, CardSet board) noexcept nogil:
    cdef const Rules* rules = spot.rules
    return plain_strength(rules, side, spot.tables[side], joined(board, hole), board, rules.hole + rules.board)


cdef inline uint32_t best_among(const int* strengths, uint32_t seats, int least) noexcept nogil:
    """A bit for each of the best of `seats`; none if they are below `least`."""
    cdef uint32_t winners = 0
    cdef int seat
    while seats:
        seat = lowest_bit(seats)
        seats &= seats - 1
        if strengths[seat] > least:
            least, winners = strengths[seat], 0
        winners |= <uint32_t>(strengths[seat] == least) << seat
    return winners


cdef inline void record_side(Counts* counts, int side, uint32_t winners, double weight) noexcept nogil:
    cdef bint tied = winners & (winners - 1) != 0
    while winners:
        counts.seats[lowest_bit(winners)].sides[2 * side + tied] += weight
        winners &= winners - 1


cdef void settle(const Spot* spot, Counts* counts, const int* strengths, double weight) noexcept nogil:
    """`strengths` has the first side's for each seat, and then the second's."""
    cdef Pot pot = Pot((1 << spot.players) - 1, 0)
    cdef uint32_t first, second, rest
    cdef double part, half
    cdef int number, seat
    for number in range(max(1, spot.pot_count)):
        if spot.pot_count:
            pot = spot.pots[number]
        first = best_among(strengths, pot.seats, 0)
        second = best_among(strengths + spot.players, pot.seats, 1) if spot.rules.side_count > 1 else 0
        if number == 0 and spot.rules.side_count > 1:
            record_side(counts, 0, first, weight)
            record_side(counts, 1, second, weight)
        second = second or first
        rest, half = first | second, POT / 2.0
        if number == 0 and counts.details != NULL:
            record_details(counts, rest, strengths, weight)
        while rest:
            seat = lowest_bit(rest)
            rest &= rest - 1
            part = half * (first >> seat & 1) / count_bits(first) + half * (second >> seat & 1) / count_bits(second)
            counts.seats[seat].chips += weight * pot.chips * part
            if number == 0 and part == POT:
                counts.seats[seat].scoops += weight
            elif number == 0:
                record_split(&counts.seats[seat], part, weight)


cdef void settle_series(const Spot* spot, Counts* counts, const int16_t** series, int length) noexcept nogil:
    """Up to LONGEST_SERIES deals, with a series for each side and seat.

    Among few players, the deals that have the same winners on both sides are settled as one.
    """
    cdef int strengths[MOST_PLAYERS]
    cdef int16_t best[LONGEST_SERIES]
    cdef int16_t winners[LONGEST_SERIES]
    cdef int16_t deals[256]
    cdef const int16_t* own
    cdef int16_t bit
    cdef int side, at, deal, players = spot.players, places = spot.rules.side_count * players
    if places > 8 or spot.pot_count or counts.details != NULL:
        for deal in range(length):
            for at in range(places):
                strengths[at] = series[at][deal]
            settle(spot, counts, strengths, 1)
        return
    memset(winners, 0, length * sizeof(int16_t))
    memset(deals, 0, sizeof(int16_t) << places)
    for side in range(spot.rules.side_count):
        for deal in range(length):
            best[deal] = 1
        for at in range(side * players, (side + 1) * players):
            own = series[at]
            for deal in range(length):
                best[deal] = max(best[deal], own[deal])
        for at in range(side * players, (side + 1) * players):
            own, bit = series[at], 1 << at
            for deal in range(length):
                winners[deal] |= bit & -<int16_t>(own[deal] == best[deal])
    for deal in range(length):
        deals[winners[deal]] += 1
    for deal in range(1 << places):
        if deals[deal]:
            for at in range(places):
                strengths[at] = deal >> at & 1
            settle(spot, counts, strengths, deals[deal])
