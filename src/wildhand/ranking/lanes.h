/* Ranks 32 hands at once. A hand is a byte lane; cards[i] holds the i-th card of every hand. */
#ifndef WILDHAND_LANES_H
#define WILDHAND_LANES_H

#include "wildhand/cards/bits.h"
#include "wildhand/lookup/processor.h"

#ifdef WILDHAND_AVX2
#include <immintrin.h>
#include <string.h>

typedef __m256i Lanes;

/* For loops over cards, which can stay in registers only if they are unrolled. Clang needs telling. */
#ifdef __clang__
#define UNROLLED _Pragma("unroll")
#else
#define UNROLLED
#endif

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

/* The table reads of a block of 32 hands miss the first-level cache, and use no vector unit. So they are done a block
   late, in eight runs between the steps of the next block's arithmetic. Flushes are patched a group at a time. */
#define GROUP_BLOCKS 16

typedef struct {
    int32_t rank_slots[2][32]; /* of this block and the last */
    uint16_t suit_slots[32 * GROUP_BLOCKS];
    uint32_t flushes[GROUP_BLOCKS + 1];
    int16_t unused[32];
} Group;

/* The reads that the last block still needs. */
typedef struct {
    const uint16_t *middle; /* 2^15 past the first slot of this many cards */
    const int32_t *slots;
    int16_t *out;
} Reads;

/* Plain loads are as fast as a gather. */
AVX2_INLINE void read_run(Reads reads, int run) {
    const int32_t *four = reads.slots + 4 * run;
    uint64_t packed = reads.middle[four[0]] | (uint64_t)reads.middle[four[1]] << 16 |
                      (uint64_t)reads.middle[four[2]] << 32 | (uint64_t)reads.middle[four[3]] << 48;
    memcpy(reads.out + 16 * (run & 1) + 4 * (run >> 1), &packed, sizeof packed);
}

/* Sorted cards to their rank slots, counted from the first slot of that many cards. A slot needs 17 bits, so it is
   summed last, from `low` and the seventh card's term `top`, which is signed and 2^15 too small. */
AVX2_INLINE void rank_slots(const Lanes *ranks, int count, int32_t *slots) {
    Lanes one = _mm256_set1_epi16(1);
    Lanes smallest = _mm256_add_epi8(ranks[0], _mm256_shuffle_epi8(BY_RANK(TERM_LOW, 1), ranks[1]));
    Words low = add_words(widen(smallest, _mm256_setzero_si256()), TERM(ranks, 2));
    low = add_words(low, add_words(TERM(ranks, 3), TERM(ranks, 4)));
    if (count > 5) low = add_words(low, TERM(ranks, 5));
    Words top = count > 6 ? TERM(ranks, 6) : widen(_mm256_setzero_si256(), EVERY(0x80));
    STORE(slots, _mm256_madd_epi16(_mm256_unpacklo_epi16(low.first, top.first), one));        /* 0-3, 16-19 */
    STORE(slots + 8, _mm256_madd_epi16(_mm256_unpackhi_epi16(low.first, top.first), one));    /* 4-7, 20-23 */
    STORE(slots + 16, _mm256_madd_epi16(_mm256_unpacklo_epi16(low.second, top.second), one)); /* 8-11, 24-27 */
    STORE(slots + 24, _mm256_madd_epi16(_mm256_unpackhi_epi16(low.second, top.second), one)); /* 12-15, 28-31 */
}

/* Sorted cards to the suit slot of their only possible flush suit. Returns a bit for each lane with five of it.
   That suit is on at least three of the five lowest cards, so it is their bitwise majority. */
AVX2_INLINE uint32_t suit_slots(const Lanes *cards, const Lanes *ranks, int count, uint16_t *slots) {
    Lanes differ = XOR(cards[0], cards[1]);
    Lanes ones = XOR(differ, cards[2]), twos = OR(AND(cards[0], cards[1]), AND(differ, cards[2]));
    Lanes suit = OR(AND(twos, OR(ones, OR(cards[3], cards[4]))), AND(ones, AND(cards[3], cards[4])));
    Lanes low = _mm256_setzero_si256(), high = low, spare = EVERY(count - 5);
    UNROLLED for (int i = 0; i < count; i++) {
        /* -1 unless the low two bits are zero */
        Lanes off_suit = _mm256_shuffle_epi8(_mm256_set1_epi32(-256), XOR(cards[i], suit));
        if (i >= count - 2) off_suit = AND(off_suit, _mm256_cmpgt_epi8(EVERY(52), cards[i]));
        Lanes rank = OR(ranks[i], off_suit); /* a shuffle turns an index with its top bit set into zero */
        low = _mm256_add_epi8(low, _mm256_shuffle_epi8(BY_RANK(RANK_BIT, 0), rank));
        high = _mm256_add_epi8(high, _mm256_shuffle_epi8(BY_RANK(RANK_BIT, 1), rank));
        spare = _mm256_add_epi8(spare, off_suit);
    }
    store_words(slots, widen(low, high));
    return ~(uint32_t)_mm256_movemask_epi8(spare);
}

/* `non_flush` starts at the first slot of this many cards. The reads before the first block go nowhere. */
AVX2_INLINE Reads start_group(Group *group, const uint16_t *non_flush) {
    Reads none = {non_flush + 0x8000, group->rank_slots[1], group->unused};
    for (int i = 0; i < 32; i++) group->rank_slots[1][i] = -0x8000;
    return none;
}

/* For hands 32 * block onwards, which must be sorted and valid. Does runs 4 to 7 of `reads`, and returns its own. */
AVX2_INLINE Reads find_slots(Group *group, int block, const Lanes *cards, int count, Reads reads, int16_t *out) {
    Reads own = {reads.middle, group->rank_slots[block & 1], out + 32 * block};
    Lanes ranks[7];
    read_run(reads, 4);
    for (int i = 0; i < count; i++) ranks[i] = AND(_mm256_srli_epi16(cards[i], 2), EVERY(15));
    read_run(reads, 5);
    rank_slots(ranks, count, group->rank_slots[block & 1]);
    read_run(reads, 6);
    group->flushes[block] = suit_slots(cards, ranks, count, group->suit_slots + 32 * block);
    read_run(reads, 7);
    return own;
}

AVX2_INLINE void finish_group(Group *group, int blocks, Reads reads, const uint16_t *flush, int16_t *out) {
    for (int run = 0; run < 8; run++) read_run(reads, run);
    group->flushes[blocks] = 0;
    for (int block = 0; block < blocks; block += 2) {
        const uint16_t *slots = group->suit_slots + 32 * block;
        int16_t *strengths = out + 32 * block;
        uint64_t lanes = group->flushes[block] | (uint64_t)group->flushes[block + 1] << 32;
        for (; lanes; lanes &= lanes - 1) {
            size_t hand = (unsigned)lowest_bit(lanes);
            int16_t suited = (int16_t)flush[slots[hand]];
            strengths[hand] = suited > strengths[hand] ? suited : strengths[hand];
        }
    }
}

#endif
#endif
