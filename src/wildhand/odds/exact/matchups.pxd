from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport IdMask
from wildhand.lookup.store cimport MATCHUP_COUNT, Matchup
from wildhand.odds.exact.planning.plan cimport Job, Plan, Task


# The first hand's side of some deals.
cdef struct Duel:
    int64_t wins
    int64_t ties
    int64_t deals

cdef IdMask MATCHUP_HANDS[MATCHUP_COUNT][2]  # for each number, two hands that have it

cdef int number_matchups() except -1
cdef const Matchup* matchup_table() except NULL
cdef Duel matchup_counts(const Matchup* table, IdMask first, IdMask second, int deck_jokers) noexcept nogil
cdef bint estimate_matchups(Task* task, Plan* plan) noexcept nogil
cdef int64_t count_by_matchups(const Job* job, const IdMask* hands, double weight) noexcept nogil
