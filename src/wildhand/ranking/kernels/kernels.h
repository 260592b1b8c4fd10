/* The vector kernels of one back end. They have one source, which avx2.c and vector128.c compile for their widths. */
#ifndef WILDHAND_KERNELS_H
#define WILDHAND_KERNELS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint16_t *non_flush; /* from the first slot of `count` cards; in Omaha, the rows from its board's first */
    const uint16_t *flush;     /* NULL for an Omaha low */
    int count;                 /* 5 to 7; 4 in badugi; 3; 7 to 11 in Omaha */
    int hole;                  /* in Omaha, 4 to 6 of those */
    int lowest_id;
    int jokers;
    int flush_hurts; /* any entry of the flush table replaces the other, not only a greater one */
    int ace_is_high; /* in badugi */
    int has_wild_cards;
    int own_wild;           /* as `OwnWild`. If it is not 0, a row must be a whole hand. */
    uint8_t wild_suits[16]; /* by rank: a bit for each suit that is wild */
} HandFormat;

/* Rows of byte ids, and what to fetch into the cache while they are ranked. */
typedef struct {
    const uint8_t *ids;
    int stride; /* the ids in a row, or 8 */
    ptrdiff_t count;
    uintptr_t ahead;
    int ahead_stride; /* bytes for each row */
} ByteRows;

typedef ptrdiff_t (*RowKernel)(const HandFormat *format, const ByteRows *rows, int16_t *out);
typedef void (*ColumnKernel)(const HandFormat *format, const int8_t **columns, int count, int16_t *out);

/* The scalar back end has only a name. */
typedef struct {
    const char *name;
    int avx2;

    /* Returns how many rows it ranked. It leaves the last few, and a group with a bad one, to the scalar kernel. */
    RowKernel rank_rows, rank_badugi_rows, rank_three_card_rows;

    /* Ranks a multiple of 32 rows, at most 512, each with its own board. If any is bad, it ranks none and returns
       zero. It may read four bytes past the last board. */
    int (*rank_omaha_rows)(const HandFormat *format, const ByteRows *holes, const ByteRows *boards, int16_t *out);

    /* Ranks `count` valid hands, a multiple of 32 and at most 512, from a column of ids for each card.
       In Omaha the board's come first. */
    ColumnKernel rank_columns, rank_badugi_columns, rank_three_card_columns, rank_omaha_columns;

    /* Signed integers of 2, 4 or 8 bytes to bytes. What does not fit becomes a byte that is neither an id nor -1.
       Returns how many it did, which is all but the last few. Meanwhile it fetches half as many, from after them. */
    ptrdiff_t (*narrow)(const char *items, int item_size, ptrdiff_t count, int8_t *out);

    /* Packs together the values that have not failed, and returns their number. `failed` is 0 or 1 for each of
       `count` values, a multiple of 32. `kept` needs room for all. */
    int (*keep)(const uint16_t *values, const uint8_t *failed, int count, uint16_t *kept);
} Kernels;

/* NULL if this processor cannot run them. Call each once, before any thread uses the kernels. */
const Kernels *wildhand_avx2_kernels(void);
const Kernels *wildhand_128_bit_kernels(void);

#endif
