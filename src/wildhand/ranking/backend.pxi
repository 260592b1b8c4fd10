# Chooses between the AVX2 kernels and the portable ones.

import os

from wildhand.errors import GameError
from wildhand.options import one_of


cdef extern from "wildhand/lookup/processor.h":
    bint cpu_has_avx2()


cdef int wants_avx2() except -1:
    name = os.environ.get("WILDHAND_BACKEND")
    if not name:
        return cpu_has_avx2()
    if one_of("WILDHAND_BACKEND", name, ("avx2", "scalar")) == "avx2" and not cpu_has_avx2():
        raise GameError("WILDHAND_BACKEND is 'avx2', which this processor lacks")
    return name == "avx2"


def backend():
    """The kernels in use, "avx2" or "scalar". WILDHAND_BACKEND=scalar forces the portable ones."""
    return "avx2" if wants_avx2() else "scalar"
