cdef int wants_avx2() except -1
