# Alias tables, by Vose's construction: one draw picks a slot, and a coin picks the slot's own item or its other one.

from libc.stdint cimport uint64_t


cdef extern from *:
    const uint64_t ALWAYS "(1ULL << 53)"

cdef enum:
    MOST_SLOTS = 2048


cdef inline void balance_slots(
    const double* weights, int count, int slots, uint64_t* keeps, int* others
) noexcept nogil:
    """Slot i gives item i with chance keeps[i] / ALWAYS, and else others[i]. Slots past `count` have no item."""
    cdef double shares[MOST_SLOTS]
    cdef short small[MOST_SLOTS]
    cdef short large[MOST_SLOTS]
    cdef int at, donor, small_count = 0, large_count = 0
    cdef double total = 0
    for at in range(count):
        total += weights[at]
    for at in range(slots):
        shares[at] = weights[at] * slots / total if at < count else 0
        keeps[at], others[at] = ALWAYS, min(at, count - 1)
        if shares[at] < 1:
            small[small_count] = at
            small_count += 1
        else:
            large[large_count] = at
            large_count += 1
    while small_count and large_count:
        at, donor = small[small_count - 1], large[large_count - 1]
        keeps[at], others[at] = <uint64_t>(shares[at] * ALWAYS), donor
        shares[donor] -= 1 - shares[at]
        if shares[donor] < 1:
            small[small_count - 1] = donor
            large_count -= 1
        else:
            small_count -= 1
