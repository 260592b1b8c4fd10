# The xoshiro256++ generator of Blackman and Vigna, as many streams side by side so that compilers vectorize it.
# It is integer arithmetic only, so every processor draws alike.

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcpy


cdef enum:
    STREAMS = 32

cdef struct Random:
    uint64_t a[STREAMS]
    uint64_t b[STREAMS]
    uint64_t c[STREAMS]
    uint64_t d[STREAMS]

# Words that are drawn and not yet used. It starts with none left.
cdef struct Words:
    uint64_t words[2 * STREAMS]
    int left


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


cdef inline uint64_t take_word(Random* random, Words* words) noexcept nogil:
    if words.left == 0:
        fill_words(random, words.words, 2 * STREAMS)
        words.left = 2 * STREAMS
    words.left -= 1
    return words.words[words.left]


cdef inline double take_fraction(Random* random, Words* words) noexcept nogil:
    return <int64_t>(take_word(random, words) >> 11) * (1.0 / (<int64_t>1 << 53))


cdef inline int take_below(Random* random, Words* words, int bound) noexcept nogil:
    """`bound` is at most 64, so the bias is below 2^-52."""
    return <int>((take_word(random, words) >> 6) * bound >> 58)


cdef inline void start_numbered(Random* random, uint64_t key, uint64_t number) noexcept nogil:
    """One of many generators of a key, from its own stretch of Vigna's SplitMix64."""
    cdef uint64_t* words = <uint64_t*>random
    cdef uint64_t word
    cdef int at
    for at in range(4 * STREAMS):
        word = key + (4 * STREAMS * number + at) * 0x9E3779B97F4A7C15ULL
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL
        word = (word ^ word >> 27) * 0x94D049BB133111EBULL
        words[at] = word ^ word >> 31


cdef inline Random random_from(bytes state) except *:
    """From well-mixed bytes, such as a hash."""
    cdef Random random
    if <size_t>len(state) != sizeof(Random):
        raise ValueError(f"a generator's state has {sizeof(Random)} bytes")
    memcpy(&random, <const char*>state, sizeof(Random))
    return random
