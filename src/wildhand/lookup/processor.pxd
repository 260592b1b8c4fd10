cdef extern from "wildhand/lookup/processor.h" nogil:
    # As a return type, it compiles the function and all that it calls for AVX2: a wider copy of portable loops.
    ctypedef void avx2_copy "AVX2_COPY"
    # The same without AVX2: a copy in which constant arguments are worked in.
    ctypedef void flattened "FLATTENED"

    void prefetch(const void* address)
