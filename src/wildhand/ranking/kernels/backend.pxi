# Chooses among the back ends.

from libc.stdlib cimport getenv
from libc.string cimport strcmp

from wildhand.ranking.kernels.vector_kernels cimport Kernels, wildhand_128_bit_kernels, wildhand_avx2_kernels

import os

from wildhand.errors import GameError
from wildhand.messages.message import Message, Quoted
from wildhand.support.options import one_of

cdef Kernels SCALAR
SCALAR.name = b"scalar"

# The fastest first; NULL for those that this processor lacks.
cdef const Kernels* BACKENDS[3]
BACKENDS[:] = [wildhand_avx2_kernels(), wildhand_128_bit_kernels(), &SCALAR]


cdef const Kernels* current_kernels() except NULL:
    cdef const char* wanted = getenv(b"WILDHAND_BACKEND")
    cdef int at
    for at in range(3):
        if BACKENDS[at] != NULL and (wanted == NULL or wanted[0] == 0 or strcmp(wanted, BACKENDS[at].name) == 0):
            return BACKENDS[at]
    name = one_of("WILDHAND_BACKEND", os.fsdecode(<bytes>wanted), ("avx2", "neon", "ssse3", "simd128", "scalar"))
    raise GameError(Message("backend_missing", "WILDHAND_BACKEND", name=Quoted(name)))


def backend():
    """Return the name of the kernels that batches and samples use: "avx2", "neon", "ssse3", "simd128" or "scalar".

    All give the same results. The fastest is used, unless the environment variable WILDHAND_BACKEND picks another that
    the processor has.

    >>> backend() in ("avx2", "neon", "ssse3", "simd128", "scalar")
    True
    """
    return current_kernels().name.decode("ascii")
