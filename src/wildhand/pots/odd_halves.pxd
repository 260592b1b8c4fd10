# Which half of a split pot gets the chip that halving leaves.

from wildhand.cards.cardset cimport lowest_bit
from wildhand.pots.settle cimport Portions, SeatSet
from wildhand.rules.game cimport Rules


cdef enum OddHalf:
    FIRST_HALF
    SECOND_HALF
    HALF_BY_SEAT


cdef inline OddHalf odd_half_of(const Rules* rules) noexcept nogil:
    """The high half gets it. Between two lows, neither comes first."""
    if rules.side_count == 1 or not rules.sides[0].is_low:
        return FIRST_HALF
    return HALF_BY_SEAT if rules.sides[1].is_low else SECOND_HALF


cdef inline int turns_until(SeatSet seats, int first_seat) noexcept nogil:
    """Going round the table from `first_seat`, until one of `seats`."""
    return lowest_bit(seats >> (first_seat & 63) | seats << (-first_seat & 63))


cdef inline int odd_portion(const Portions* portions, OddHalf rule, int first_seat) noexcept nogil:
    if portions.count == 1 or rule == FIRST_HALF:
        return 0
    if rule == SECOND_HALF:
        return 1
    return turns_until(portions.seats[1], first_seat) < turns_until(portions.seats[0], first_seat)
