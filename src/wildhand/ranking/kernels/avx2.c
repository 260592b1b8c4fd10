/* The kernels on 32 lanes. Most AVX2 operations work on each 128-bit half apart, as two vectors of vector128.c. */

/* GCC would put off each operation until its result is used, and run out of registers. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-ter")
#endif

#include "wildhand/lookup/processor.h"
#include "wildhand/ranking/kernels/kernels.h"

#ifdef WILDHAND_X86
#include <immintrin.h>
#if defined(__clang__) && defined(_MSC_VER) /* An older clang-cl declares only what the whole file is compiled for. */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#endif

#define BACKEND "avx2"
#define LANES 32
#define KERNEL static TARGET("avx2")
#define INLINE static FORCED_INLINE TARGET("avx2")

typedef __m256i Lanes;

/* When registers run short, GCC builds a constant anew in each pass of a loop, with three instructions. One that it
   cannot know is an operand in memory. */
static Lanes EVERY_BYTE[256], WORD_ONES;

KERNEL void fill_constants(void) {
    for (int byte = 0; byte < 256; byte++) _mm256_storeu_si256(&EVERY_BYTE[byte], _mm256_set1_epi8((char)byte));
    _mm256_storeu_si256(&WORD_ONES, _mm256_set1_epi16(1));
}

#define LOAD(address) _mm256_loadu_si256((const Lanes *)(address))
#define STORE(address, lanes) _mm256_storeu_si256((Lanes *)(address), lanes)
#define LOAD_HALVES(low, high) \
    _mm256_set_m128i(_mm_loadu_si128((const __m128i *)(high)), _mm_loadu_si128((const __m128i *)(low)))
#define EVERY(byte) ((byte) == 0 ? _mm256_setzero_si256() : LOAD(&EVERY_BYTE[(uint8_t)(byte)]))
#define EVERY_WORD(word) _mm256_set1_epi16(word)
#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)
#define ROW_TABLES(low, high) _mm256_setr_epi8(low, high)
#define AND _mm256_and_si256
#define OR _mm256_or_si256
#define XOR _mm256_xor_si256
#define ADD _mm256_add_epi8
#define ADD_WORDS _mm256_add_epi16
#define GREATEST_WORDS _mm256_max_epi16
#define SHIFT_WORDS_UP _mm256_slli_epi16
#define SHIFT_WORDS_DOWN _mm256_srli_epi16
#define LEAST _mm256_min_epu8
#define GREATEST _mm256_max_epu8
#define EQUAL _mm256_cmpeq_epi8
#define GREATER _mm256_cmpgt_epi8
#define EXCESS _mm256_subs_epu8
#define AND_NOT(a, b) _mm256_andnot_si256(b, a)
#define LOOK_UP _mm256_shuffle_epi8
#define ZIP_LOW(bits, a, b) _mm256_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm256_unpackhi_epi##bits(a, b)
#define PAIR_SUMS(words) _mm256_madd_epi16(words, LOAD(&WORD_ONES))
#define QUARTER(bytes) AND(_mm256_srli_epi16(bytes, 2), EVERY(63))
#define LOW_BITS_SET(bytes) LOOK_UP(_mm256_set1_epi32(-256), bytes)
#define TOP_BITS(bytes) ((uint32_t)_mm256_movemask_epi8(bytes))
#define PACK(bits, a, b) _mm256_permute4x64_epi64(_mm256_packs_epi##bits(a, b), 0xD8)
#define IN_ORDER(which, first, second) _mm256_permute2x128_si256(first, second, (which) ? 0x31 : 0x20)
#define SHUFFLE_16(from, order, to) \
    _mm_storeu_si128((__m128i *)(to), \
                     _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)(from)), _mm_loadu_si128((__m128i *)(order))))

INLINE int all_zero(Lanes bytes) { return _mm256_testz_si256(bytes, bytes); }

#include "wildhand/ranking/kernels/all.h"

const Kernels *wildhand_avx2_kernels(void) {
    if (!has_avx2()) return NULL;
    fill_constants();
    return prepared_kernels();
}
#else
const Kernels *wildhand_avx2_kernels(void) { return NULL; }
#endif
