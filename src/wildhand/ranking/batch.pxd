from wildhand.ranking.vector_kernels cimport Kernels


cdef const Kernels* current_kernels() except NULL
