/* The AVX2 kernel of sampling: the deals are already in lanes. */
#ifndef WILDHAND_COLUMNS_AVX2_H
#define WILDHAND_COLUMNS_AVX2_H

#include "wildhand/ranking/lanes.h"

#ifdef WILDHAND_AVX2
/* Ranks `count` valid hands, a multiple of GROUP_HANDS, from seven columns of ids. */
AVX2_FUNCTION void rank_columns_avx2(const uint16_t *non_flush, const uint16_t *flush, const int8_t **columns,
                                     int count, int16_t *out) {
    Group group;
    for (int done = 0; done < count; done += GROUP_HANDS) {
        for (int block = 0; block < GROUP_HANDS / 32; block++) {
            Lanes cards[7];
            for (int i = 0; i < 7; i++) cards[i] = LOAD(columns[i] + done + 32 * block);
            sort_lanes(cards, 7);
            find_slots(&group, block, cards, 7);
        }
        look_up(&group, GROUP_HANDS / 32, non_flush, flush, out + done);
    }
}
#else
static void rank_columns_avx2(const uint16_t *non_flush, const uint16_t *flush, const int8_t **columns, int count,
                              int16_t *out) {}
#endif
#endif
