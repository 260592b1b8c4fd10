/* Ranks 32 hands at once. A hand is a byte lane; cards[i] holds the i-th card of every hand. */
#ifndef WILDHAND_LANES_H
#define WILDHAND_LANES_H

#include "wildhand/cards/bits.h"
#include "wildhand/lookup/cpu.h"

#ifdef WILDHAND_AVX2
#include <immintrin.h>
#include <string.h>

typedef __m256i Lanes;

#define EVERY(byte) _mm256_set1_epi8((char)(byte))
#define AND _mm256_and_si256
#define OR _mm256_or_si256
#define XOR _mm256_xor_si256
#define LOAD(address) _mm256_loadu_si256((const Lanes *)(address))
#define STORE(address, lanes) _mm256_storeu_si256((Lanes *)(address), lanes)

/* A table of 16 bytes, for _mm256_shuffle_epi8 to look ranks up in. */
#define BY_RANK_HALF(f, n) \
    (char)f(0, n), (char)f(1, n), (char)f(2, n), (char)f(3, n), (char)f(4, n), (char)f(5, n), (char)f(6, n), \
    (char)f(7, n), (char)f(8, n), (char)f(9, n), (char)f(10, n), (char)f(11, n), (char)f(12, n), (char)f(13, n), 0, 0
#define BY_RANK(f, n) _mm256_setr_epi8(BY_RANK_HALF(f, n), BY_RANK_HALF(f, n))

/* C(rank + i, i + 1): what the i-th lowest card adds to the rank slot. The seventh is lowered by 2^15 to fit int16. */
#define TERM_1(r) ((r) * ((r) + 1) / 2)
#define TERM_2(r) (TERM_1(r) * ((r) + 2) / 3)
#define TERM_3(r) (TERM_2(r) * ((r) + 3) / 4)
#define TERM_4(r) (TERM_3(r) * ((r) + 4) / 5)
#define TERM_5(r) (TERM_4(r) * ((r) + 5) / 6)
#define TERM_6(r) (TERM_5(r) * ((r) + 6) / 7 + 0x8000)
#define TERM_LOW(r, i) (TERM_##i(r) & 255)
#define TERM_HIGH(r, i) (TERM_##i(r) >> 8 & 255)
/* A joker's bit is 13, where jokers add up to their count in the suit slot. */
#define RANK_BIT(r, byte) (1 << (r) >> 8 * (byte) & 255)

/* 32 words. Unpacking works within each half, so `first` is lanes 0-7 and 16-23, `second` 8-15 and 24-31. */
typedef struct {
    Lanes first, second;
} Words;

AVX2_INLINE Words widen(Lanes low, Lanes high) {
    Words words = {_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high)};
    return words;
}

AVX2_INLINE Words add_words(Words a, Words b) {
    Words sum = {_mm256_add_epi16(a.first, b.first), _mm256_add_epi16(a.second, b.second)};
    return sum;
}

AVX2_INLINE void store_words(uint16_t *out, Words words) {
    STORE(out, _mm256_permute2x128_si256(words.first, words.second, 0x20));
    STORE(out + 16, _mm256_permute2x128_si256(words.first, words.second, 0x31));
}

#define TERM(ranks, i) \
    widen(_mm256_shuffle_epi8(BY_RANK(TERM_LOW, i), ranks[i]), _mm256_shuffle_epi8(BY_RANK(TERM_HIGH, i), ranks[i]))

AVX2_INLINE void order(Lanes *cards, int count, int low, int high) {
    if (high < count) {
        Lanes least = _mm256_min_epu8(cards[low], cards[high]);
        cards[high] = _mm256_max_epu8(cards[low], cards[high]);
        cards[low] = least;
    }
}

/* A 16-comparator network for seven. A missing card counts as the highest, so its comparators drop out. */
AVX2_INLINE void sort_lanes(Lanes *cards, int count) {
#define ORDER(low, high) order(cards, count, low, high)
    ORDER(0, 1); ORDER(2, 3); ORDER(4, 5); ORDER(0, 2); ORDER(1, 3); ORDER(4, 6); ORDER(1, 2); ORDER(5, 6);
    ORDER(0, 4); ORDER(1, 5); ORDER(2, 6); ORDER(2, 4); ORDER(3, 5); ORDER(1, 2); ORDER(3, 4); ORDER(5, 6);
#undef ORDER
}

/* Sorted cards to their rank slots, counted from the first slot of that many cards. A slot needs 17 bits, so it is
   left as `low + top`, where the seventh card's term `top` is signed and 2^15 too small. */
AVX2_INLINE Words rank_slots(const Lanes *ranks, int count, Words *top) {
    Lanes smallest = _mm256_add_epi8(ranks[0], _mm256_shuffle_epi8(BY_RANK(TERM_LOW, 1), ranks[1]));
    Words low = add_words(widen(smallest, _mm256_setzero_si256()), TERM(ranks, 2));
    low = add_words(low, add_words(TERM(ranks, 3), TERM(ranks, 4)));
    if (count > 5) low = add_words(low, TERM(ranks, 5));
    *top = count > 6 ? TERM(ranks, 6) : widen(_mm256_setzero_si256(), EVERY(0x80));
    return low;
}

/* Sorted cards to the suit slot of their only possible flush suit. Returns a bit for each lane with five of it.
   That suit is on at least three of the five lowest cards, so it is their bitwise majority. */
AVX2_INLINE uint32_t suit_slots(const Lanes *cards, const Lanes *ranks, int count, uint16_t *slots) {
    Lanes differ = XOR(cards[0], cards[1]);
    Lanes ones = XOR(differ, cards[2]), twos = OR(AND(cards[0], cards[1]), AND(differ, cards[2]));
    Lanes suit = OR(AND(twos, OR(ones, OR(cards[3], cards[4]))), AND(ones, AND(cards[3], cards[4])));
    Lanes low = _mm256_setzero_si256(), high = low, misses = low;
    for (int i = 0; i < count; i++) {
        Lanes off_suit = _mm256_cmpgt_epi8(AND(XOR(cards[i], suit), EVERY(3)), _mm256_setzero_si256());
        if (i >= count - 2) off_suit = AND(off_suit, _mm256_cmpgt_epi8(EVERY(52), cards[i]));
        Lanes rank = OR(ranks[i], off_suit); /* a shuffle turns an index with its top bit set into zero */
        low = _mm256_add_epi8(low, _mm256_shuffle_epi8(BY_RANK(RANK_BIT, 0), rank));
        high = _mm256_add_epi8(high, _mm256_shuffle_epi8(BY_RANK(RANK_BIT, 1), rank));
        misses = _mm256_sub_epi8(misses, off_suit);
    }
    store_words(slots, widen(low, high));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(EVERY(count - 4), misses));
}

/* Ranking has two passes, so that the table reads, which miss the first-level cache, overlap one another. */
#define GROUP_HANDS 64

typedef struct {
    int32_t rank_slots[GROUP_HANDS]; /* in the order of `find_slots` */
    uint16_t suit_slots[GROUP_HANDS];
    uint32_t flushes[GROUP_HANDS / 32 + 1];
} Group;

/* The first pass, for hands 32 * block onwards. They must be sorted and valid. */
AVX2_INLINE void find_slots(Group *group, int block, const Lanes *cards, int count) {
    Lanes ranks[7], one = _mm256_set1_epi16(1);
    Words top;
    for (int i = 0; i < count; i++) ranks[i] = AND(_mm256_srli_epi16(cards[i], 2), EVERY(15));
    Words low = rank_slots(ranks, count, &top);
    int32_t *slots = group->rank_slots + 32 * block;
    STORE(slots, _mm256_madd_epi16(_mm256_unpacklo_epi16(low.first, top.first), one));         /* 0-3, 16-19 */
    STORE(slots + 8, _mm256_madd_epi16(_mm256_unpackhi_epi16(low.first, top.first), one));     /* 4-7, 20-23 */
    STORE(slots + 16, _mm256_madd_epi16(_mm256_unpacklo_epi16(low.second, top.second), one));  /* 8-11, 24-27 */
    STORE(slots + 24, _mm256_madd_epi16(_mm256_unpackhi_epi16(low.second, top.second), one));  /* 12-15, 28-31 */
    group->flushes[block] = suit_slots(cards, ranks, count, group->suit_slots + 32 * block);
}

/* The second pass. `non_flush` starts at the first slot of this many cards. Plain loads are as fast as a gather. */
AVX2_INLINE void look_up(Group *group, int blocks, const uint16_t *non_flush, const uint16_t *flush, int16_t *out) {
    const uint16_t *middle = non_flush + 0x8000;
    for (int block = 0; block < blocks; block++) {
        const int32_t *slots = group->rank_slots + 32 * block;
        int16_t *strengths = out + 32 * block;
        for (int run = 0; run < 8; run++) {
            const int32_t *four = slots + 4 * run;
            uint64_t packed = middle[four[0]] | (uint64_t)middle[four[1]] << 16 | (uint64_t)middle[four[2]] << 32 |
                              (uint64_t)middle[four[3]] << 48;
            memcpy(strengths + 16 * (run & 1) + 4 * (run >> 1), &packed, sizeof packed);
        }
    }
    group->flushes[blocks] = 0;
    for (int block = 0; block < blocks; block += 2) {
        uint64_t lanes = group->flushes[block] | (uint64_t)group->flushes[block + 1] << 32;
        for (; lanes; lanes &= lanes - 1) {
            int hand = 32 * block + lowest_bit(lanes);
            int16_t suited = (int16_t)flush[group->suit_slots[hand]];
            out[hand] = suited > out[hand] ? suited : out[hand];
        }
    }
}

#endif
#endif
