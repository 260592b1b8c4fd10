# How much a seat that is dealt early should avoid each card, so that the later seats still find hands.
#
# It is belief propagation. A seat's `demand` for a card is the odds that it would take that card if no other seat
# wanted it, and the chance that some seats leave a card free is 1 / (1 + their demands). Poor tilts make a sample less
# precise, and never biased.

from libc.math cimport sqrt
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport IDS, IdMask, lowest_bit
from wildhand.rules.game cimport MOST_PLAYERS


cdef enum:
    HANDS_ASKED = 1024  # of each range
    MOST_ROUNDS = 60
    MOST_DEMAND = 100_000

# A range's hands, in an order in which any stretch is a fair sample of them.
cdef struct Scattered:
    int count
    IdMask* hands
    double* weights  # NULL if all are 1

ctypedef double[IDS] ByCard


cdef inline double tilted_weight(const Scattered* hands, int at, const double* tilts) noexcept nogil:
    cdef IdMask cards = hands.hands[at]
    cdef double weight = 1 if hands.weights == NULL else hands.weights[at]
    while cards:
        weight *= tilts[lowest_bit(cards)]
        cards &= cards - 1
    return weight


cdef inline void leave_free(const ByCard* demands, int start, int stop, int skipped, double* chances) noexcept nogil:
    """For each card, the chance that those seats do not take it."""
    cdef int card, seat
    cdef double demand
    for card in range(IDS):
        demand = 0
        for seat in range(start, stop):
            demand += demands[seat][card] if seat != skipped else 0
        chances[card] = 1 / (1 + demand)


cdef inline void find_demand(const Scattered* hands, const double* free_chances, double* demand) noexcept nogil:
    cdef ByCard holding
    cdef IdMask cards
    cdef double weight, others, total = 0
    cdef int at, card
    memset(holding, 0, sizeof(holding))
    for at in range(min(hands.count, <int>HANDS_ASKED)):
        cards, weight = hands.hands[at], tilted_weight(hands, at, free_chances)
        total += weight
        while cards:
            holding[lowest_bit(cards)] += weight
            cards &= cards - 1
    for card in range(IDS):
        weight, others = holding[card] / free_chances[card], total - holding[card]
        demand[card] = MOST_DEMAND if weight >= MOST_DEMAND * others else weight / others


cdef inline bint find_tilts(const Scattered* ranges, int count, ByCard* tilts) noexcept nogil:
    """For ranges that are dealt in this order. Returns whether the demands settled, short of their limit."""
    cdef ByCard demands[MOST_PLAYERS]
    cdef ByCard found[MOST_PLAYERS]
    cdef int _, seat, card
    cdef bint is_settled = False, is_limited = False
    memset(demands, 0, sizeof(demands))
    for _ in range(MOST_ROUNDS):
        for seat in range(count):
            if seat and ranges[seat].hands == ranges[seat - 1].hands:
                memcpy(found[seat], found[seat - 1], sizeof(ByCard))
            else:
                leave_free(demands, 0, count, seat, tilts[seat])
                find_demand(&ranges[seat], tilts[seat], found[seat])
        is_settled, is_limited = True, False
        for seat in range(count):
            for card in range(IDS):
                is_settled &= abs(found[seat][card] - demands[seat][card]) <= 0.02 * (0.1 + demands[seat][card])
                is_limited |= found[seat][card] == MOST_DEMAND
                # Half a step at a time, or the seats would all flee a card and all come back.
                demands[seat][card] = sqrt(found[seat][card] * (demands[seat][card] or found[seat][card]))
        if is_settled:
            break
    for seat in range(count):
        leave_free(demands, seat + 1, count, seat, tilts[seat])
    return is_settled and not is_limited
