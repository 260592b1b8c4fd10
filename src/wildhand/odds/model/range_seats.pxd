# Gives a seat the hands of a range that the known cards leave.

from libc.string cimport memset

from wildhand.cards.cardset cimport JOKER, RANKS, IdMask, count_bits
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number
from wildhand.odds.model.spot cimport Seat, Spot, option_weight


# The arrays of a `HandList`.
cdef struct RangeHands:
    const IdMask* hands
    const double* weights  # NULL if all are 1
    int count

# Room for a hold'em seat's arrays.
cdef struct PairSeatRoom:
    IdMask options[HAND_NUMBERS]
    double option_weights[HAND_NUMBERS]
    double weights[HAND_NUMBERS]


cdef inline int list_options(RangeHands given, IdMask free, IdMask* options, double* weights) noexcept nogil:
    """Ascending, so that a seed's result does not depend on how the range was written. Either array may be NULL.

    A hand with one joker is dealt with either, so those come again with the second.
    """
    cdef int at, top, count = 0
    cdef IdMask ids
    for top in range(4):  # the two jokers' bits
        if top and not free >> JOKER:
            break
        for at in range(given.count):
            ids = given.hands[at] + (<IdMask>(top == 2) << JOKER)
            if ids >> JOKER == <IdMask>top and not ids & ~free:
                if options != NULL:
                    options[count] = ids
                if weights != NULL:
                    weights[count] = given.weights[at]
                count += 1
    return count


cdef inline bint fill_range(Seat* seat, RangeHands given, IdMask free, IdMask* options, double* weights) noexcept nogil:
    """Weights are scaled to a greatest of 1, against underflow. Returns False if they are too small even for that."""
    cdef double least = 1, greatest = 0
    cdef int at
    if given.weights == NULL:
        weights = NULL
    seat.option_count, seat.least_weight = list_options(given, free, options, weights), 1
    seat.options, seat.option_weights = options, weights
    if weights == NULL or not seat.option_count:
        return True
    for at in range(seat.option_count):
        greatest, least = max(greatest, weights[at]), min(least, weights[at])
    for at in range(seat.option_count):
        weights[at] /= greatest
    seat.least_weight = least / greatest
    return not least < greatest < 1e-300  # such doubles have few digits


cdef inline bint fill_pair_range(Seat* seat, RangeHands given, IdMask free, PairSeatRoom* room) noexcept nogil:
    """The same in hold'em."""
    cdef bint is_sound = fill_range(seat, given, free, room.options, room.option_weights)
    cdef int at
    memset(room.weights, 0, sizeof(room.weights))
    for at in range(seat.option_count):
        room.weights[hand_number(seat.options[at])] = option_weight(seat, at)
    seat.weights = &room.weights[0]
    return is_sound


cdef inline bint need_more_of(const Spot* spot, IdMask cards) noexcept nogil:
    """Whether the ranges' hands with the fewest of these cards have, together, more than there are."""
    cdef int seat, at, least, needed = 0
    for seat in range(spot.players):
        least = spot.rules.hole if spot.seats[seat].option_count else 0
        for at in range(spot.seats[seat].option_count):
            least = min(least, count_bits(spot.seats[seat].options[at] & cards))
            if not least:
                break
        needed += least
    return needed > count_bits(cards)


cdef inline bint lack_cards(const Spot* spot) noexcept nogil:
    cdef IdMask named = 0, clubs = 0x1111111111111
    cdef int seat, at
    for seat in range(spot.players):
        for at in range(spot.seats[seat].option_count):
            named |= spot.seats[seat].options[at]
    for at in range(RANKS + 1):
        if need_more_of(spot, named & <IdMask>15 << 4 * at) or at < 4 and need_more_of(spot, named & clubs << at):
            return True
    return need_more_of(spot, named)
