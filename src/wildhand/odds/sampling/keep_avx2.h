/* Packs together the lanes that have not failed, eight at a time. */
#ifndef WILDHAND_KEEP_AVX2_H
#define WILDHAND_KEEP_AVX2_H

#include <stdint.h>

#include "wildhand/lookup/processor.h"

/* By the failed lanes among eight: the byte shuffle that moves the others to the front, and their number. */
static uint8_t KEEP_SHUFFLES[256][16], KEEP_COUNTS[256];

static void fill_keep_tables(void) {
    for (int failed = 0; failed < 256; failed++) {
        int size = 0;
        for (int byte = 0; byte < 16; byte++)
            if (!(failed >> byte / 2 & 1)) KEEP_SHUFFLES[failed][size++] = (uint8_t)byte;
        KEEP_COUNTS[failed] = (uint8_t)(size / 2);
    }
}

#ifdef WILDHAND_AVX2
#include <immintrin.h>

/* `failed` is 0 or 1 for each of `count` lanes, a multiple of 32. `kept` needs room for all. Returns their number. */
AVX2_FUNCTION int keep_lanes_avx2(const uint16_t *lanes, const uint8_t *failed, int count, uint16_t *kept) {
    uint16_t *end = kept;
    for (int first = 0; first < count; first += 32) {
        __m256i flags = _mm256_loadu_si256((const __m256i *)(failed + first));
        uint32_t bits = (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(flags, 7));
        for (int part = 0; part < 4; part++, bits >>= 8) {
            __m128i eight = _mm_loadu_si128((const __m128i *)(lanes + first + 8 * part));
            __m128i shuffle = _mm_loadu_si128((const __m128i *)KEEP_SHUFFLES[bits & 255]);
            _mm_storeu_si128((__m128i *)end, _mm_shuffle_epi8(eight, shuffle));
            end += KEEP_COUNTS[bits & 255];
        }
    }
    return (int)(end - kept);
}
#else
static int keep_lanes_avx2(const uint16_t *lanes, const uint8_t *failed, int count, uint16_t *kept) { return 0; }
#endif
#endif
