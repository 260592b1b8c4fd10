/* Bit operations for GCC, Clang and MSVC. A scan's word must not be zero. */
#ifndef WILDHAND_BITS_H
#define WILDHAND_BITS_H

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
static inline int lowest_bit(uint64_t word) {
    unsigned long position;
    _BitScanForward64(&position, word);
    return (int)position;
}
static inline int highest_bit(uint64_t word) {
    unsigned long position;
    _BitScanReverse64(&position, word);
    return (int)position;
}
#else
static inline int lowest_bit(uint64_t word) { return __builtin_ctzll(word); }
static inline int highest_bit(uint64_t word) { return 63 - __builtin_clzll(word); }
#endif

#ifdef __wasm__
static inline int count_bits(uint64_t word) { return __builtin_popcountll(word); }
#else
/* Without the popcnt instruction, which baseline x86-64 lacks. */
static inline int count_bits(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}
#endif

#endif
