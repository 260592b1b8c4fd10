cimport cython
from libc.stdint cimport int32_t, uint64_t

from wildhand.odds.sampling.random cimport Random
from wildhand.odds.spot cimport Spot


cdef struct Kind:
    uint64_t low   # the ids that its lower card is picked from
    uint64_t high
    double weight


@cython.final
cdef class Walker:
    cdef object graph
    cdef uint64_t tracked
    cdef const int32_t* first_edges
    cdef const int32_t* edge_targets
    cdef const int32_t* edge_kinds
    cdef const double* edge_bounds
    cdef Kind* kinds

    cdef bint walk(self, Spot spot, Random* random, const int* seats, int count, uint64_t* hands) noexcept nogil
