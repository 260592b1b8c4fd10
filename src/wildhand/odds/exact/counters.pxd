from libc.stdint cimport uint64_t

from wildhand.lookup.store cimport MATCHUP_COUNT


cdef uint64_t MATCHUP_HANDS[MATCHUP_COUNT][2]  # for each number, two hands that have it

cdef int number_matchups() except -1
