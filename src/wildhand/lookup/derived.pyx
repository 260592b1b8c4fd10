"""Derives the rows of boards.pxd, and the tables for many wild cards. That takes milliseconds, so no file has them."""

from cpython.bytes cimport PyBytes_AS_STRING
from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport JOKER, RANKS, SINGLE, CardSet, count_bits, joined, no_cards
from wildhand.lookup.orders cimport many_wilds_flush, many_wilds_without_flush
from wildhand.lookup.slots cimport BOARD_SLOTS, FIRST_RANK_SLOT, NATURAL_FIVES, RANK_PAIRS, pair_number, rank_slot

# By the address of what they come from, plus one where exactly two hole cards play.
cdef dict derived_rows = {}
cdef dict wild_tables = {}


cdef void fill_rows(
    const uint16_t* non_flush, uint16_t* rows, bint two_play, int size, uint64_t tally, int* ranks, int count
) noexcept nogil:
    """Fill the row of each board of `size` cards whose lowest `count` ranks are `ranks`."""
    cdef int high, low, dropped, pair
    cdef uint16_t* row
    cdef const uint16_t* smaller
    if count < size:
        low = ranks[count - 1] if count else 0
        for high in range(low, RANKS + 1):
            ranks[count] = high
            fill_rows(non_flush, rows, two_play, size, tally + SINGLE[4 * high].tally, ranks, count + 1)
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
            row[pair_number(low, high)] = non_flush[
                rank_slot(tally + SINGLE[4 * high].tally + SINGLE[4 * low].tally)
            ]


cdef bytes derive_rows(const uint16_t* non_flush, bint two_play):
    cdef bytes rows = bytes((BOARD_SLOTS + NATURAL_FIVES) * RANK_PAIRS * sizeof(uint16_t))
    cdef uint16_t* by_board = <uint16_t*>PyBytes_AS_STRING(rows)
    cdef uint16_t* by_pair = by_board + BOARD_SLOTS * RANK_PAIRS
    cdef int ranks[5]
    cdef int size, board, pair
    for size in range(3, 6):
        fill_rows(non_flush, by_board, two_play, size, 0, ranks, 0)
    for board in range(NATURAL_FIVES):
        for pair in range(RANK_PAIRS):
            by_pair[pair * NATURAL_FIVES + board] = by_board[(FIRST_RANK_SLOT[5] + board) * RANK_PAIRS + pair]
    return rows


cdef const uint16_t* rows_of(const uint16_t* non_flush, bint two_play) except NULL:
    key = <size_t>non_flush + two_play
    rows = derived_rows.get(key) or derived_rows.setdefault(key, derive_rows(non_flush, two_play))
    return <const uint16_t*>PyBytes_AS_STRING(rows)


cdef void fill_many_wilds(
    const RankTable* table, bint unique, uint16_t* non_flush, CardSet naturals, int count, int lowest
) noexcept nogil:
    """Fill the slots of these natural cards with three or more wild ones, and those of more from the rank `lowest`."""
    cdef CardSet cards = naturals
    cdef int rank, wilds
    for wilds in range(1, 8 - count):
        cards = joined(cards, SINGLE[JOKER])
        if wilds > 2 and count + wilds >= 5:
            non_flush[rank_slot(cards.tally)] = many_wilds_without_flush(table, cards.bits, unique)
    if count < 4:  # each card has a suit of its own, so none comes twice
        for rank in range(lowest, RANKS):
            fill_many_wilds(table, unique, non_flush, joined(naturals, SINGLE[4 * rank + count]), count + 1, rank)


cdef bytes derive_wild_table(const RankTable* table, bint unique):
    cdef bytes payload = bytes(sizeof(WildTable))
    cdef WildTable* wild = <WildTable*>PyBytes_AS_STRING(payload)
    cdef int ranks, wilds
    memcpy(wild.non_flush, table.non_flush, sizeof(table.non_flush))
    memcpy(wild.flush, table.flush, sizeof(table.flush))
    fill_many_wilds(table, unique, wild.non_flush, no_cards(), 0, 0)
    for ranks in range(1 << RANKS):
        for wilds in range(3, 8 - count_bits(ranks)):
            wild.flush[wilds << RANKS | ranks] = many_wilds_flush(table, ranks, wilds)
    return payload


cdef const WildTable* wild_table_of(const RankTable* table, bint unique) except NULL:
    key = <size_t>table
    payload = wild_tables.get(key) or wild_tables.setdefault(key, derive_wild_table(table, unique))
    return <const WildTable*>PyBytes_AS_STRING(payload)
