# kernels.h says what these do.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint64_t, uintptr_t
from libc.string cimport memcpy

from wildhand.lookup.boards cimport Ranker, row_at
from wildhand.lookup.slots cimport FIRST_RANK_SLOT
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport ACE_HIGH_BADUGI, DEUCE_TO_SEVEN, THREE_CARDS, OrderKind, Rules, Side, is_badugi


cdef extern from "wildhand/ranking/kernels/kernels.h" nogil:
    ctypedef struct HandFormat:
        const uint16_t* non_flush
        const uint16_t* flush
        int count
        int hole
        int lowest_id
        int jokers
        bint flush_hurts
        bint ace_is_high
        int own_wild
        bint has_wild_cards
        uint8_t wild_suits[16]

    ctypedef struct ByteRows:
        const uint8_t* ids
        int stride
        Py_ssize_t count
        uintptr_t ahead
        int ahead_stride

    ctypedef Py_ssize_t (*RowKernel)(const HandFormat* format, const ByteRows* rows, int16_t* out) noexcept nogil
    ctypedef void (*ColumnKernel)(
        const HandFormat* format, const int8_t** columns, int count, int16_t* out
    ) noexcept nogil

    ctypedef struct Kernels:
        const char* name
        bint avx2
        RowKernel rank_rows
        RowKernel rank_badugi_rows
        RowKernel rank_three_card_rows
        bint (*rank_omaha_rows)(
            const HandFormat* format, const ByteRows* holes, const ByteRows* boards, int16_t* out
        ) noexcept nogil
        ColumnKernel rank_columns
        ColumnKernel rank_badugi_columns
        ColumnKernel rank_three_card_columns
        ColumnKernel rank_omaha_columns
        Py_ssize_t (*narrow)(const char* items, int item_size, Py_ssize_t count, int8_t* out) noexcept nogil
        int (*keep)(const uint16_t* values, const uint8_t* failed, int count, uint16_t* kept) noexcept nogil

    const Kernels* wildhand_avx2_kernels()
    const Kernels* wildhand_128_bit_kernels()


cdef inline int lane_width(OrderKind kind) noexcept nogil:
    """The most cards that its kernels rank at once. They give zero for a high with over two wild cards."""
    return 3 if kind == THREE_CARDS else 4 if is_badugi(kind) else 5 if kind == DEUCE_TO_SEVEN else 7


cdef inline bint suits_lanes(const Rules* rules, int side, int count) noexcept nogil:
    return not rules.has_plays and count <= lane_width(rules.sides[side].kind)


cdef inline RowKernel row_kernel_of(const Kernels* kernels, OrderKind kind) noexcept nogil:
    if kind == THREE_CARDS:
        return kernels.rank_three_card_rows
    return kernels.rank_badugi_rows if is_badugi(kind) else kernels.rank_rows


cdef inline ColumnKernel column_kernel_of(const Kernels* kernels, OrderKind kind) noexcept nogil:
    if kind == THREE_CARDS:
        return kernels.rank_three_card_columns
    return kernels.rank_badugi_columns if is_badugi(kind) else kernels.rank_columns


cdef inline bint suits_omaha_lanes(const Rules* rules) noexcept nogil:
    """On either side, and with any number of wild cards."""
    return rules.two_play and 4 <= rules.hole <= 6


cdef inline HandFormat hand_format(const RankTable* table, const Rules* rules, int side, int count) noexcept nogil:
    cdef HandFormat format
    cdef int rank
    format.non_flush = &table.non_flush[FIRST_RANK_SLOT[count]]
    format.flush = &table.flush[0]
    format.count, format.hole = count, rules.hole
    format.lowest_id, format.jokers, format.has_wild_cards = rules.lowest_id, rules.jokers, rules.has_wild_cards
    format.own_wild = rules.own_wild
    format.flush_hurts = rules.sides[side].kind == DEUCE_TO_SEVEN
    format.ace_is_high = rules.sides[side].kind == ACE_HIGH_BADUGI
    for rank in range(16):
        format.wild_suits[rank] = rules.wild_ids >> 4 * rank & 15
    return format


cdef inline HandFormat omaha_format(
    const RankTable* table, const Ranker* ranker, const Rules* rules, int side, int board
) noexcept nogil:
    cdef HandFormat format = hand_format(table, rules, side, 5)
    format.non_flush = row_at(ranker, FIRST_RANK_SLOT[board])
    format.flush = ranker.flush
    if side:  # a low depends on ranks alone
        format.flush = NULL
    format.count = rules.hole + board
    return format


cdef inline Py_ssize_t next_unranked(const int16_t* strengths, Py_ssize_t at, Py_ssize_t count) noexcept nogil:
    """The first zero from `at` on, or else the first place past `count`."""
    cdef uint64_t words[4]
    cdef uint64_t ones = 0x0001000100010001  # to take one from a zero sets its top bit
    while at + 16 <= count:
        memcpy(words, strengths + at, 32)
        if ((words[0] - ones) | (words[1] - ones) | (words[2] - ones) | (words[3] - ones)) & ones << 15:
            break
        at += 16
    while at < count and strengths[at]:
        at += 1
    return at


cdef inline void keep_qualified(const Side* side, int16_t* strengths, Py_ssize_t count) noexcept nogil:
    """The kernels know of no qualifier."""
    cdef int16_t least = side.least
    cdef Py_ssize_t at
    if least <= 1:
        return
    for at in range(count):
        strengths[at] = strengths[at] if strengths[at] >= least else 0
