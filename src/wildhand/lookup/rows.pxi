# Derives the rows of boards.pxd from a rank table. That takes milliseconds, so they are not stored in files.

from cpython.bytes cimport PyBytes_AS_STRING

from wildhand.cards.cardset cimport RANKS, SINGLE
from wildhand.lookup.slots cimport BOARD_SLOTS, FIRST_RANK_SLOT, NATURAL_FIVES, RANK_PAIRS, pair_number, rank_slot

# By rank table, and whether exactly two hole cards play. Like the tables, they are never freed.
cdef dict derived_rows = {}


cdef void fill_rows(
    const RankTable* table, uint16_t* rows, bint two_play, int size, uint64_t tally, int* ranks, int count
) noexcept nogil:
    """Fill the row of each board of `size` cards whose lowest `count` ranks are `ranks`."""
    cdef int high, low, dropped, pair
    cdef uint16_t* row
    cdef const uint16_t* smaller
    if count < size:
        for high in range(ranks[count - 1] if count else 0, RANKS + 1):
            ranks[count] = high
            fill_rows(table, rows, two_play, size, tally + SINGLE[4 * high].tally, ranks, count + 1)
        return
    row = rows + rank_slot(tally) * RANK_PAIRS
    if two_play and size > 3:  # only three of the board play
        for dropped in range(size):
            smaller = rows + rank_slot(tally - SINGLE[4 * ranks[dropped]].tally) * RANK_PAIRS
            for pair in range(RANK_PAIRS):
                row[pair] = max(row[pair], smaller[pair])
        return
    for high in range(RANKS + 1):
        for low in range(high + 1):
            row[pair_number(low, high)] = table.non_flush[
                rank_slot(tally + SINGLE[4 * high].tally + SINGLE[4 * low].tally)
            ]


cdef bytes derive_rows(const RankTable* table, bint two_play):
    cdef bytes rows = bytes((BOARD_SLOTS + NATURAL_FIVES) * RANK_PAIRS * sizeof(uint16_t))
    cdef uint16_t* by_board = <uint16_t*>PyBytes_AS_STRING(rows)
    cdef uint16_t* by_pair = by_board + BOARD_SLOTS * RANK_PAIRS
    cdef int ranks[5]
    cdef int size, board, pair
    for size in range(3, 6):
        fill_rows(table, by_board, two_play, size, 0, ranks, 0)
    for board in range(NATURAL_FIVES):
        for pair in range(RANK_PAIRS):
            by_pair[pair * NATURAL_FIVES + board] = by_board[(FIRST_RANK_SLOT[5] + board) * RANK_PAIRS + pair]
    return rows


cdef const uint16_t* rows_of(const RankTable* table, bint two_play) except NULL:
    key = <size_t>table + two_play
    rows = derived_rows.get(key) or derived_rows.setdefault(key, derive_rows(table, two_play))
    return <const uint16_t*>PyBytes_AS_STRING(rows)
