# Cuts bets into a main pot and side pots, for the batches. chips.pyx does the same in Python's numbers.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport lowest_bit
from wildhand.pots.settle cimport SeatSet

ctypedef fused Chips:
    int64_t
    double


cdef inline Chips next_pot(const Chips* bets, int seats, SeatSet* contenders, Chips* level) noexcept nogil:
    """The pot of `contenders`, which holds what all seats have bet between `level` and the least bet of those.

    `level` rises to that bet, and the seats that have bet no more leave `contenders`.
    """
    cdef SeatSet left = contenders[0], above = 0
    cdef Chips below = level[0], top = bets[lowest_bit(left)], amount = 0
    cdef int seat
    while left:
        top = min(top, bets[lowest_bit(left)])
        left &= left - 1
    for seat in range(seats):
        amount += min(max(bets[seat], below), top) - below
        above |= <SeatSet>(bets[seat] > top) << seat
    contenders[0] &= above
    level[0] = top
    return amount
