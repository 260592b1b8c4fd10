from libc.stdint cimport int64_t

from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.sampling.random cimport Random


cdef void sample_without_ranges(const Spot* spot, Random* random, int64_t trials, Counts* counts) noexcept nogil
