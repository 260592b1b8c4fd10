"""The orders of the four suits."""

from itertools import permutations


cdef int fill_orders() except -1:
    for order, suits in enumerate(permutations(range(4))):
        for suit in range(4):
            SUIT_ORDER[order][suit] = suits[suit]
    return 0


fill_orders()
