# kernels/kernels.h says what these do.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uintptr_t

from wildhand.lookup.slots cimport FIRST_RANK_SLOT
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport Rules, Side


cdef extern from "wildhand/ranking/kernels/kernels.h" nogil:
    ctypedef struct HandFormat:
        const uint16_t* non_flush
        const uint16_t* flush
        int count
        int lowest_id
        int jokers

    ctypedef struct ByteRows:
        const uint8_t* ids
        int stride
        Py_ssize_t count
        uintptr_t ahead
        int ahead_stride

    ctypedef struct Kernels:
        const char* name
        bint avx2
        Py_ssize_t (*rank_rows)(const HandFormat* format, const ByteRows* rows, int16_t* out) noexcept nogil
        void (*rank_columns)(const HandFormat* format, const int8_t** columns, int count, int16_t* out) noexcept nogil
        Py_ssize_t (*narrow)(const char* items, int item_size, Py_ssize_t count, int8_t* out) noexcept nogil
        int (*keep)(const uint16_t* values, const uint8_t* failed, int count, uint16_t* kept) noexcept nogil

    const Kernels* wildhand_avx2_kernels()
    const Kernels* wildhand_128_bit_kernels()


cdef inline HandFormat hand_format(const RankTable* table, const Rules* rules, int count) noexcept nogil:
    return HandFormat(&table.non_flush[FIRST_RANK_SLOT[count]], &table.flush[0], count, rules.lowest_id, rules.jokers)


cdef inline void keep_qualified(const Side* side, int16_t* strengths, Py_ssize_t count) noexcept nogil:
    """The kernels know of no qualifier."""
    cdef int16_t least = side.least
    cdef Py_ssize_t at
    for at in range(count if least > 1 else 0):
        strengths[at] = strengths[at] if strengths[at] >= least else 0
