# The renamings of suits that leave a spot as it is. Deals that differ by one of them count alike.

from wildhand.cards.cardset cimport IdMask
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.slots cimport hand_number
from wildhand.odds.model.spot cimport Seat, Spot, board_at, option_weight, weight_in


cdef enum:
    MOST_HANDS_TESTED = 8000  # in one range; more would take longer than most counts

cdef struct Symmetries:
    int count
    int orders[SUIT_ORDERS]  # the first renames nothing


cdef inline bint cards_unchanged(const Spot* spot, int order) noexcept nogil:
    cdef IdMask wild = spot.rules.wild_ids
    cdef int number
    for number in range(spot.players):
        if renamed(spot.seats[number].known, order) != spot.seats[number].known:
            return False
    for number in range(spot.board_count):
        if renamed(board_at(spot, number).known, order) != board_at(spot, number).known:
            return False
    return renamed(spot.free, order) == spot.free and renamed(wild, order) == wild


cdef inline bint ranges_unchanged(const Spot* spot, int order) noexcept nogil:
    cdef const Seat* seat
    cdef int number, at
    cdef IdMask hand
    cdef double weight
    for number in range(spot.players):
        seat = &spot.seats[number]
        for at in range(seat.option_count):
            hand = renamed(seat.options[at], order)
            weight = seat.weights[hand_number(hand)] if spot.rules.hole == 2 else weight_in(seat, hand)
            if weight != option_weight(seat, at):
                return False
    return True


cdef inline void find_symmetries(const Spot* spot, Symmetries* found) noexcept nogil:
    cdef int order, seat
    found.count, found.orders[0] = 1, 0
    for seat in range(spot.players):
        if spot.seats[seat].option_count > MOST_HANDS_TESTED:
            return
    for order in range(1, SUIT_ORDERS):
        if cards_unchanged(spot, order) and ranges_unchanged(spot, order):
            found.orders[found.count] = order
            found.count += 1
