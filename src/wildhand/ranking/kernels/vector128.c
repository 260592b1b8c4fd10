/* The kernels on 16 lanes, for NEON and SSSE3. The operations are on bytes, unless they say otherwise:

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
