/* The kernels on 16 lanes, for SSSE3, NEON and WebAssembly's SIMD128.
   The operations are on bytes, unless they say otherwise:

   TABLE, LOOK_UP     16 constants; the entry at each index, or zero where the index has its top bit set
   EQUAL, GREATER     -1 or 0; the second is signed
   GREATEST_WORDS     of signed 16-bit words
   EXCESS             a - b, or zero
   AND_NOT            a & ~b
   ZIP_LOW, ZIP_HIGH  interleave the items of so many bits from the low, or the high, eight bytes
   PAIR_SUMS          of neighbouring signed 16-bit words, in 32 bits
   LOW_BITS_SET       -1 unless the low two bits are zero; for bytes below 128
   TOP_BITS           a bit for each lane
   PACK               signed items of so many bits, from two vectors, saturated to half the size
   LOAD_HALVES, ROW_TABLES, IN_ORDER  deal with the second half of a wider vector, so here they pick one argument */
#include "wildhand/lookup/processor.h"
#include "wildhand/ranking/kernels/kernels.h"

#if defined(WILDHAND_X86)
#include <tmmintrin.h>

#define BACKEND "ssse3"
#define SUPPORTED has_ssse3()
#define KERNEL static TARGET("ssse3")
#define INLINE static FORCED_INLINE TARGET("ssse3")

typedef __m128i Lanes;

#define LOAD(address) _mm_loadu_si128((const Lanes *)(address))
#define STORE(address, lanes) _mm_storeu_si128((Lanes *)(address), lanes)
#define EVERY(byte) _mm_set1_epi8((char)(byte))
#define EVERY_WORD(word) _mm_set1_epi16(word)
#define TABLE(...) _mm_setr_epi8(__VA_ARGS__)
#define AND _mm_and_si128
#define OR _mm_or_si128
#define XOR _mm_xor_si128
#define ADD _mm_add_epi8
#define ADD_WORDS _mm_add_epi16
#define GREATEST_WORDS _mm_max_epi16
#define SHIFT_WORDS_UP _mm_slli_epi16
#define SHIFT_WORDS_DOWN _mm_srli_epi16
#define LEAST _mm_min_epu8
#define GREATEST _mm_max_epu8
#define EQUAL _mm_cmpeq_epi8
#define GREATER _mm_cmpgt_epi8
#define EXCESS _mm_subs_epu8
#define AND_NOT(a, b) _mm_andnot_si128(b, a)
#define LOOK_UP _mm_shuffle_epi8
#define ZIP_LOW(bits, a, b) _mm_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm_unpackhi_epi##bits(a, b)
#define PAIR_SUMS(words) _mm_madd_epi16(words, _mm_set1_epi16(1))
#define QUARTER(bytes) AND(_mm_srli_epi16(bytes, 2), EVERY(63))
#define LOW_BITS_SET(bytes) LOOK_UP(_mm_set1_epi32(-256), bytes)
#define TOP_BITS(bytes) ((uint32_t)_mm_movemask_epi8(bytes))
#define PACK(bits, a, b) _mm_packs_epi##bits(a, b)

INLINE int all_zero(Lanes bytes) { return TOP_BITS(EQUAL(bytes, EVERY(0))) == 0xFFFF; }

#elif defined(WILDHAND_ARM)
#include <arm_neon.h>

#define BACKEND "neon"
#define SUPPORTED 1
#define KERNEL static
#define INLINE static FORCED_INLINE

typedef uint8x16_t Lanes;

#define AS(type, bytes) vreinterpretq_##type##_u8(bytes)
#define ON(type, operation, a, b) vreinterpretq_u8_##type(operation##_##type(AS(type, a), AS(type, b)))
#define vreinterpretq_u8_u8(bytes) (bytes)

#define LOAD(address) vld1q_u8((const uint8_t *)(address))
#define STORE(address, lanes) vst1q_u8((uint8_t *)(address), lanes)
#define EVERY(byte) vdupq_n_u8((uint8_t)(byte))
#define EVERY_WORD(word) vreinterpretq_u8_u16(vdupq_n_u16(word))
#define TABLE(...) LOAD(((const char[16]){__VA_ARGS__}))
#define AND vandq_u8
#define OR vorrq_u8
#define XOR veorq_u8
#define ADD vaddq_u8
#define ADD_WORDS(a, b) ON(u16, vaddq, a, b)
#define GREATEST_WORDS(a, b) ON(s16, vmaxq, a, b)
#define SHIFT_WORDS_UP(words, by) vreinterpretq_u8_u16(vshlq_n_u16(AS(u16, words), by))
#define SHIFT_WORDS_DOWN(words, by) vreinterpretq_u8_u16(vshrq_n_u16(AS(u16, words), by))
#define LEAST vminq_u8
#define GREATEST vmaxq_u8
#define EQUAL vceqq_u8
#define GREATER(a, b) vcgtq_s8(AS(s8, a), AS(s8, b))
#define EXCESS vqsubq_u8
#define AND_NOT vbicq_u8
#define LOOK_UP vqtbl1q_u8
#define ZIP_LOW(bits, a, b) ON(u##bits, vzip1q, a, b)
#define ZIP_HIGH(bits, a, b) ON(u##bits, vzip2q, a, b)
#define PAIR_SUMS(words) vreinterpretq_u8_s32(vpaddlq_s16(AS(s16, words)))
#define QUARTER(bytes) vshrq_n_u8(bytes, 2)
#define LOW_BITS_SET(bytes) vtstq_u8(bytes, EVERY(3))
#define TOP_BITS top_bits
#define PACK(bits, a, b) PACK_##bits(AS(s##bits, a), AS(s##bits, b))
#define PACK_16(a, b) vreinterpretq_u8_s8(vqmovn_high_s16(vqmovn_s16(a), b))
#define PACK_32(a, b) vreinterpretq_u8_s16(vqmovn_high_s32(vqmovn_s32(a), b))

INLINE int all_zero(Lanes bytes) { return vmaxvq_u32(AS(u32, bytes)) == 0; }

INLINE uint32_t top_bits(Lanes bytes) {
    Lanes bits = AND(GREATER(EVERY(0), bytes), vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
    return vaddvq_u16(AS(u16, vzip1q_u8(bits, vextq_u8(bits, bits, 8))));
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

#define BACKEND "simd128"
#define SUPPORTED 1 /* A runtime that lacks it refuses the whole module. */
#define KERNEL static
#define INLINE static FORCED_INLINE

typedef v128_t Lanes;

#define LOAD wasm_v128_load
#define STORE wasm_v128_store
#define EVERY(byte) wasm_u8x16_splat((uint8_t)(byte))
#define EVERY_WORD(word) wasm_u16x8_splat(word)
#define TABLE(...) wasm_i8x16_make(__VA_ARGS__)
#define AND wasm_v128_and
#define OR wasm_v128_or
#define XOR wasm_v128_xor
#define ADD wasm_i8x16_add
#define ADD_WORDS wasm_i16x8_add
#define GREATEST_WORDS wasm_i16x8_max
#define SHIFT_WORDS_UP wasm_i16x8_shl
#define SHIFT_WORDS_DOWN wasm_u16x8_shr
#define LEAST wasm_u8x16_min
#define GREATEST wasm_u8x16_max
#define EQUAL wasm_i8x16_eq
#define GREATER wasm_i8x16_gt
#define EXCESS wasm_u8x16_sub_sat
#define AND_NOT wasm_v128_andnot
#define LOOK_UP wasm_i8x16_swizzle
#define ZIP_LOW(bits, a, b) ZIP_##bits(a, b, 0)
#define ZIP_HIGH(bits, a, b) ZIP_##bits(a, b, 64 / bits)
#define BOTH(item, count) (item), (item) + (count) /* A shuffle numbers the items of b after those of a. */
#define FOUR_OF_BOTH(first, count) \
    BOTH(first, count), BOTH(first + 1, count), BOTH(first + 2, count), BOTH(first + 3, count)
#define SHUFFLE(shape, ...) wasm_##shape##_shuffle(__VA_ARGS__)
#define ZIP_8(a, b, first) SHUFFLE(i8x16, a, b, FOUR_OF_BOTH(first, 16), FOUR_OF_BOTH(first + 4, 16))
#define ZIP_16(a, b, first) SHUFFLE(i16x8, a, b, FOUR_OF_BOTH(first, 8))
#define ZIP_32(a, b, first) SHUFFLE(i32x4, a, b, BOTH(first, 4), BOTH(first + 1, 4))
#define ZIP_64(a, b, first) SHUFFLE(i64x2, a, b, BOTH(first, 2))
#define PAIR_SUMS wasm_i32x4_extadd_pairwise_i16x8
#define QUARTER(bytes) wasm_u8x16_shr(bytes, 2)
#define LOW_BITS_SET(bytes) GREATER(AND(bytes, EVERY(3)), EVERY(0))
#define TOP_BITS(bytes) ((uint32_t)wasm_i8x16_bitmask(bytes))
#define PACK(bits, a, b) PACK_##bits(a, b)
#define PACK_16 wasm_i8x16_narrow_i16x8
#define PACK_32 wasm_i16x8_narrow_i32x4

INLINE int all_zero(Lanes bytes) { return !wasm_v128_any_true(bytes); }
#endif

#ifdef BACKEND
#define LANES 16
#define LOAD_HALVES(low, high) LOAD(high)
#define ROW_TABLES(low, high) TABLE(high)
#define IN_ORDER(which, first, second) ((which) ? (second) : (first))
#define SHUFFLE_16(from, order, to) STORE(to, LOOK_UP(LOAD(from), LOAD(order)))

#include "wildhand/ranking/kernels/all.h"

const Kernels *wildhand_128_bit_kernels(void) { return SUPPORTED ? prepared_kernels() : NULL; }
#else
const Kernels *wildhand_128_bit_kernels(void) { return NULL; }
#endif
