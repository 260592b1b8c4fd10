# The xoshiro256++ generator of Blackman and Vigna. It is integer arithmetic only, so every processor draws alike.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy


cdef struct Random:
    uint64_t a, b, c, d


cdef inline uint64_t rotated(uint64_t word, int by) noexcept nogil:
    return word << by | word >> (64 - by)


cdef inline uint64_t next_word(Random* state) noexcept nogil:
    cdef uint64_t word = rotated(state.a + state.d, 23) + state.a, shifted = state.b << 17
    state.c ^= state.a
    state.d ^= state.b
    state.b ^= state.c
    state.a ^= state.d
    state.c ^= shifted
    state.d = rotated(state.d, 45)
    return word


cdef inline Random random_from(bytes state) noexcept:
    """From 32 well-mixed bytes."""
    cdef Random random
    memcpy(&random, <const char*>state, sizeof(Random))
    return random
