/* The AVX2 kernel of sampling: the deals are already in lanes. */
#ifndef WILDHAND_COLUMNS_AVX2_H
#define WILDHAND_COLUMNS_AVX2_H

#include "wildhand/ranking/lanes.h"

#ifdef WILDHAND_AVX2
/* Ranks `count` valid hands, whole blocks of at most one group, from seven columns of ids. */
AVX2_FUNCTION void rank_columns_avx2(const uint16_t *non_flush, const uint16_t *flush, const int8_t **columns,
                                     int count, int16_t *out) {
    Group group;
    Reads reads = start_group(&group, non_flush);
    for (int block = 0; block < count / 32; block++) {
        Lanes cards[7];
        for (int i = 0; i < 7; i++) cards[i] = LOAD(columns[i] + 32 * block);
        read_run(reads, 0);
        read_run(reads, 1);
        sort_lanes(cards, 7);
        read_run(reads, 2);
        read_run(reads, 3);
        reads = find_slots(&group, block, cards, 7, reads, out);
    }
    finish_group(&group, count / 32, reads, flush, out);
}
#else
static void rank_columns_avx2(const uint16_t *non_flush, const uint16_t *flush, const int8_t **columns, int count,
                              int16_t *out) {}
#endif
#endif
