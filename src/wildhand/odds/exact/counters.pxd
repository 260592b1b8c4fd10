from wildhand.lookup.store cimport Matchup
from wildhand.odds.model.payouts cimport Payouts
from wildhand.odds.model.spot cimport Spot


# Memory that grows to what the counts need. It starts as zeros, and its owner frees it.
cdef struct Workspace:
    void* memory
    size_t size

cdef int count_spot(const Spot* spot, Payouts* payouts) except -1
cdef bint count_if_instant(const Spot* spot, const Matchup* matchups, Payouts* payouts) noexcept nogil
cdef bint count_if_cheap(
    const Spot* spot, const Matchup* matchups, double most_cost, Workspace* space, Payouts* payouts
) noexcept nogil
