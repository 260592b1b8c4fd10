cimport cython
from libc.stdint cimport uint64_t


# Ways to give every seat its hole cards.
@cython.final
cdef class HoleBatch:
    cdef int count
    cdef uint64_t* hands  # [count][players], masks of ids
    cdef double* weights
    cdef int* copies      # how many ways each stands for, by symmetry
