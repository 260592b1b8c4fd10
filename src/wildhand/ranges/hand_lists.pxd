cimport cython

from wildhand.cards.cardset cimport IdMask


@cython.final
cdef class HandList:
    cdef readonly bytes hands    # masks of ids, ascending. A lone joker is 52
    cdef readonly bytes weights  # doubles above 0; empty if all are 1
    cdef IdMask* hand_at
    cdef double* weight_at       # NULL if all are 1
    cdef Py_ssize_t count
    cdef int passes
    cdef bint weighted

    cdef bint next_pass(self) except -1
    cdef void put(self, IdMask hand, double weight) noexcept nogil
    cdef double weight(self, Py_ssize_t at) noexcept nogil
