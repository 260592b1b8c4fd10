# Tables that are derived from a rank table when first needed. Like the rank tables, they are never freed.

from libc.stdint cimport uint16_t

from wildhand.lookup.slots cimport RANK_SLOTS
from wildhand.lookup.store cimport RankTable


# A table of highs in which a hand may have any number of wild cards. A flush stands only in `flush`, as ever.
cdef struct WildTable:
    uint16_t non_flush[RANK_SLOTS]
    uint16_t flush[8 * 8192]

cdef const WildTable* wild_table_of(const RankTable* table, bint unique) except NULL
cdef bytes derive_rows(const uint16_t* non_flush, bint two_play)
cdef const uint16_t* rows_of(const uint16_t* non_flush, bint two_play) except NULL
