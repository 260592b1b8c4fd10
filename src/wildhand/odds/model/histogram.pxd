# `Histogram`: a weight for each of some keys, none of which is zero.
#
# Where few keys are possible, each has a place of its own. Otherwise they are hashed, in memory that grows as needed.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset


cdef enum:
    FEW_KEYS = 256

cdef struct Bar:
    uint32_t key
    double weight

cdef struct Histogram:
    uint32_t direct_count  # of the places in `direct`, which is zero if the keys are hashed
    uint32_t capacity      # of `hashed`, a power of two or zero
    uint32_t used
    bint out_of_memory     # a weight was lost
    Bar* hashed
    double direct[FEW_KEYS]


cdef inline void start_histogram(Histogram* histogram, uint32_t key_limit) noexcept nogil:
    histogram.direct_count = key_limit if key_limit <= FEW_KEYS else 0
    histogram.capacity = histogram.used = 0
    histogram.out_of_memory, histogram.hashed = False, NULL
    memset(histogram.direct, 0, histogram.direct_count * sizeof(double))


cdef inline void free_histogram(Histogram* histogram) noexcept nogil:
    if histogram.hashed != NULL:
        free(histogram.hashed)


cdef inline Bar* find_bar(Bar* bars, uint32_t capacity, uint32_t key) noexcept nogil:
    """The bar with that key, or the empty one where it belongs."""
    cdef uint32_t place = <uint32_t>(key * <uint64_t>0x9E3779B97F4A7C15 >> 32) & (capacity - 1)
    while bars[place].key != key and bars[place].key:
        place = (place + 1) & (capacity - 1)
    return bars + place


cdef inline bint grow_histogram(Histogram* histogram) noexcept nogil:
    cdef uint32_t place, capacity = max(<uint32_t>64, 4 * histogram.capacity)
    cdef Bar* bars = <Bar*>calloc(capacity, sizeof(Bar))
    if bars == NULL:
        histogram.out_of_memory = True
        return False
    for place in range(histogram.capacity):
        if histogram.hashed[place].key:
            find_bar(bars, capacity, histogram.hashed[place].key)[0] = histogram.hashed[place]
    free(histogram.hashed)
    histogram.hashed, histogram.capacity = bars, capacity
    return True


cdef inline void add_hashed(Histogram* histogram, uint32_t key, double weight) noexcept nogil:
    if weight == 0 or (4 * histogram.used >= histogram.capacity and not grow_histogram(histogram)):
        return
    cdef Bar* bar = find_bar(histogram.hashed, histogram.capacity, key)
    histogram.used += bar.key == 0
    bar.key = key
    bar.weight += weight


cdef inline void add_weight(Histogram* histogram, uint32_t key, double weight) noexcept nogil:
    if histogram.direct_count:
        histogram.direct[key] += weight
    else:
        add_hashed(histogram, key, weight)


cdef inline uint32_t bar_count(const Histogram* histogram) noexcept nogil:
    """For `bar_at`. Most bars have no weight."""
    return histogram.direct_count + histogram.capacity


cdef inline Bar bar_at(const Histogram* histogram, uint32_t place) noexcept nogil:
    return Bar(place, histogram.direct[place]) if histogram.direct_count else histogram.hashed[place]
