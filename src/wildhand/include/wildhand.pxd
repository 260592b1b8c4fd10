# wildhand.h, for Cython. wildhand.get_include() goes in cythonize's `include_path` and the extension's `include_dirs`.

from libc.stdint cimport uint8_t


cdef extern from "wildhand.h":
    enum:
        WILDHAND_API_VERSION
        WILDHAND_BAD_ID
        WILDHAND_REPEATED
        WILDHAND_NOT_IN_DECK
        WILDHAND_BAD_COUNT

    ctypedef struct wildhand_game

    ctypedef struct wildhand_api:
        int version
        const wildhand_game* (*game)(object game, int low) except NULL
        int (*evaluate)(
            const wildhand_game* game, const uint8_t* cards, size_t count, const uint8_t* board, size_t board_count
        ) noexcept nogil

    const wildhand_api* wildhand_import() except NULL
