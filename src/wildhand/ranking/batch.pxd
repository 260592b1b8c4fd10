from wildhand.ranking.kernels.vector_kernels cimport Kernels


cdef const Kernels* current_kernels() except NULL
