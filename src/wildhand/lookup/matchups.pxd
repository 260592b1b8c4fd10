from libc.stdint cimport int64_t, uint64_t

from wildhand.lookup.store cimport MATCHUP_COUNT, Matchup


# The first hand's side of a heads-up count.
cdef struct Duel:
    int64_t wins
    int64_t ties
    int64_t deals

cdef uint64_t MATCHUP_HANDS[MATCHUP_COUNT][2]  # for each number, two hands that have it

cdef Duel matchup_counts(const Matchup* table, uint64_t first, uint64_t second, int deck_jokers) noexcept nogil
