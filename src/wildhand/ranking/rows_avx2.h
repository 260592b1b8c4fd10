/* The AVX2 kernel of evaluate_batch: turns rows into lanes, checks them and ranks them. */
#ifndef WILDHAND_ROWS_AVX2_H
#define WILDHAND_ROWS_AVX2_H

#include <stddef.h>

#include "wildhand/ranking/lanes.h"

typedef struct {
    const uint16_t *non_flush; /* from the first slot of `count` cards */
    const uint16_t *flush;
    int count; /* 5 to 7 */
    int lowest_id;
    int jokers;
} RowFormat;

#ifdef WILDHAND_AVX2

/* Rows 2i, 2i + 1 in the low half and 16 + 2i, 17 + 2i in the high half; word c of a half is card c of its two rows. */
AVX2_INLINE Lanes load_four_rows(const uint8_t *rows, int count, int i) {
    int back = i == 7 ? 16 - 2 * count : 0; /* the last load ends where the rows end */
    __m128i low = _mm_loadu_si128((const __m128i *)(rows + 2 * i * count));
    __m128i high = _mm_loadu_si128((const __m128i *)(rows + (16 + 2 * i) * count - back));
#define PAIRED(n) \
    n, n + count, n + 1, n + 1 + count, n + 2, n + 2 + count, n + 3, n + 3 + count, n + 4, n + 4 + count, n + 5, \
    n + 5 + count, n + 6, n + 6 + count, 0, 0
    return _mm256_shuffle_epi8(_mm256_set_m128i(high, low), _mm256_setr_epi8(PAIRED(0), PAIRED(back)));
#undef PAIRED
}

/* Transposes eight by eight words, and does runs 0 and 1 of `reads`. */
AVX2_INLINE void load_lanes(const uint8_t *rows, int count, Lanes *cards, Reads reads) {
    Lanes quads[2][4];
    UNROLLED for (int half = 0; half < 2; half++) {
        Lanes a = load_four_rows(rows, count, 4 * half), b = load_four_rows(rows, count, 4 * half + 1);
        Lanes c = load_four_rows(rows, count, 4 * half + 2), d = load_four_rows(rows, count, 4 * half + 3);
        Lanes ab_low = _mm256_unpacklo_epi16(a, b), ab_high = _mm256_unpackhi_epi16(a, b);
        Lanes cd_low = _mm256_unpacklo_epi16(c, d), cd_high = _mm256_unpackhi_epi16(c, d);
        quads[half][0] = _mm256_unpacklo_epi32(ab_low, cd_low);
        quads[half][1] = _mm256_unpackhi_epi32(ab_low, cd_low);
        quads[half][2] = _mm256_unpacklo_epi32(ab_high, cd_high);
        quads[half][3] = _mm256_unpackhi_epi32(ab_high, cd_high);
        read_run(reads, half);
    }
    for (int i = 0; i < count; i++)
        cards[i] = i & 1 ? _mm256_unpackhi_epi64(quads[0][i / 2], quads[1][i / 2])
                         : _mm256_unpacklo_epi64(quads[0][i / 2], quads[1][i / 2]);
}

/* Whether every lane of sorted cards is a hand. A repeat is two equal neighbours, which only jokers may be. */
AVX2_INLINE int all_valid(const Lanes *cards, int count, const RowFormat *format) {
    Lanes last = cards[count - 1], before = cards[count - 2];
    Lanes faults = AND(_mm256_cmpeq_epi8(before, last), _mm256_cmpgt_epi8(EVERY(52), last));
    for (int i = 0; i < count - 2; i++) faults = OR(faults, _mm256_cmpeq_epi8(cards[i], cards[i + 1]));
    faults = OR(faults, _mm256_subs_epu8(EVERY(format->lowest_id), cards[0]));
    faults = OR(faults, _mm256_subs_epu8(cards[count - 3], EVERY(51)));
    faults = OR(faults, _mm256_subs_epu8(before, EVERY(format->jokers > 1 ? 53 : 51)));
    faults = OR(faults, _mm256_subs_epu8(last, EVERY(format->jokers > 0 ? 53 : 51)));
    return _mm256_testz_si256(faults, faults);
}

/* Each row is read once, so a thread that changes the input cannot slip a bad id past the check. */
AVX2_INLINE ptrdiff_t rank_rows_of(RowFormat format, int count, const uint8_t *rows, ptrdiff_t total, int16_t *out) {
    Group group;
    ptrdiff_t done = 0;
    while (total - done >= 32) {
        int blocks = total - done < 32 * GROUP_BLOCKS ? (int)(total - done) / 32 : GROUP_BLOCKS;
        Reads reads = start_group(&group, format.non_flush);
        for (int block = 0; block < blocks; block++) {
            Lanes cards[7];
            const uint8_t *first = rows + (done + 32 * block) * count;
            for (int line = 0; line < 4; line++) /* the table reads crowd out the processor's own prefetching */
                _mm_prefetch((const char *)((uintptr_t)first + 2048 + 64 * line), _MM_HINT_T0);
            load_lanes(first, count, cards, reads);
            read_run(reads, 2);
            sort_lanes(cards, count);
            read_run(reads, 3);
            if (!all_valid(cards, count, &format)) return done;
            reads = find_slots(&group, block, cards, count, reads, out + done);
        }
        finish_group(&group, blocks, reads, format.flush, out + done);
        done += 32 * blocks;
    }
    return done;
}

/* Returns how many rows it ranked. It leaves the last few, and a group with a bad one, to the portable kernel. */
AVX2_FUNCTION ptrdiff_t rank_rows_avx2(const RowFormat *format, const uint8_t *rows, ptrdiff_t total, int16_t *out) {
    if (format->count == 5) return rank_rows_of(*format, 5, rows, total, out);
    if (format->count == 6) return rank_rows_of(*format, 6, rows, total, out);
    return rank_rows_of(*format, 7, rows, total, out);
}

#else
static ptrdiff_t rank_rows_avx2(const RowFormat *format, const uint8_t *rows, ptrdiff_t total, int16_t *out) {
    return 0;
}
#endif
#endif
