cdef extern from "wildhand/lookup/processor.h" nogil:
    # As a return type, it compiles the function and all that it calls for AVX2: a wider copy of portable loops.
    ctypedef void avx2_copy "AVX2_COPY"

    void prefetch(const void* address)
