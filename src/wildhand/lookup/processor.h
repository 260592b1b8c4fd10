/* What this processor can run, and how to ask each compiler for it. */
#ifndef WILDHAND_PROCESSOR_H
#define WILDHAND_PROCESSOR_H

/* clang-cl has GCC's extensions, but calls itself MSVC. */
#if defined(__GNUC__) || defined(__clang__)
#define WILDHAND_GNU 1
#else
#include <intrin.h>
#endif

/* ARM64EC calls itself x86-64 too, but would only emulate those instructions. */
#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define WILDHAND_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define WILDHAND_ARM 1
#endif

#ifdef WILDHAND_GNU
#define FORCED_INLINE inline __attribute__((always_inline))
#define FLATTENED __attribute__((flatten)) void
#define TARGET(instructions) __attribute__((target(instructions)))
#define prefetch __builtin_prefetch
#else
#define FORCED_INLINE __forceinline
#define FLATTENED void
#define TARGET(instructions) /* MSVC takes any intrinsic in any function. */
#ifdef WILDHAND_X86
#define prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#elif defined(WILDHAND_ARM)
#define prefetch __prefetch
#else
#define prefetch(address) ((void)(address))
#endif
#endif

/* MSVC can vectorize for AVX2 only a whole file, so there this copy of a loop is no wider than the other. */
#if defined(WILDHAND_X86) && defined(WILDHAND_GNU)
#define AVX2_COPY __attribute__((target("avx2"), flatten)) void
#else
#define AVX2_COPY void
#endif

#ifdef WILDHAND_X86
/* Not by __builtin_cpu_supports, which needs a runtime library that Clang does not link on every system. */
#ifdef WILDHAND_GNU
static inline void read_cpuid(int *registers, int leaf) {
    __asm__("cpuid" : "=a"(registers[0]), "=b"(registers[1]), "=c"(registers[2]), "=d"(registers[3]) : "a"(leaf), "c"(0));
}
static inline unsigned saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#else
static inline void read_cpuid(int *registers, int leaf) { __cpuidex(registers, leaf, 0); }
static inline unsigned saved_registers(void) { return (unsigned)_xgetbv(0); }
#endif

static inline int has_cpuid_bit(int leaf, int place, int bit) {
    int registers[4];
    read_cpuid(registers, 0);
    if (registers[0] < leaf) return 0;
    read_cpuid(registers, leaf);
    return registers[place] >> bit & 1;
}
static inline int has_ssse3(void) { return has_cpuid_bit(1, 2, 9); }
/* The system must also save the wide registers. */
static inline int has_avx2(void) {
    return has_cpuid_bit(1, 2, 27) && (saved_registers() & 6) == 6 && has_cpuid_bit(7, 1, 5);
}
#endif

#endif
