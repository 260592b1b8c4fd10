# The xoshiro256++ generator of Blackman and Vigna, as many streams side by side so that compilers vectorize it.
# It is integer arithmetic only, so every processor draws alike.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy


cdef enum:
    STREAMS = 32

cdef struct Random:
    uint64_t a[STREAMS]
    uint64_t b[STREAMS]
    uint64_t c[STREAMS]
    uint64_t d[STREAMS]


cdef inline uint64_t rotated(uint64_t word, int by) noexcept nogil:
    return word << by | word >> (64 - by)


cdef inline uint64_t next_word(Random* state, int stream) noexcept nogil:
    cdef uint64_t a = state.a[stream], b = state.b[stream], c = state.c[stream] ^ a, d = state.d[stream]
    state.a[stream] = a ^ d ^ b
    state.b[stream] = b ^ c
    state.c[stream] = c ^ b << 17
    state.d[stream] = rotated(d ^ b, 45)
    return rotated(a + d, 23) + a


cdef inline void fill_words(Random* random, uint64_t* words, int count) noexcept nogil:
    """`words` needs room for `count` rounded up to a multiple of STREAMS."""
    cdef int step, stream
    for step in range((count + STREAMS - 1) // STREAMS):
        for stream in range(STREAMS):
            words[STREAMS * step + stream] = next_word(random, stream)


cdef inline Random random_from(bytes state) except *:
    """From well-mixed bytes, such as a hash."""
    cdef Random random
    if <size_t>len(state) != sizeof(Random):
        raise ValueError(f"a generator's state has {sizeof(Random)} bytes")
    memcpy(&random, <const char*>state, sizeof(Random))
    return random
