/* Bit scans for GCC, Clang and MSVC. The word must not be zero. */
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

#endif
