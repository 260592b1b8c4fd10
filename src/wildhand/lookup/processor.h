/* What this processor can run, and how to ask each compiler for it. */
#ifndef WILDHAND_PROCESSOR_H
#define WILDHAND_PROCESSOR_H

#if defined(__x86_64__) && defined(__GNUC__)
#define WILDHAND_X86 1
#define TARGET(instructions) __attribute__((target(instructions)))
#define AVX2_COPY __attribute__((target("avx2"), flatten)) void
static inline int has_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }
static inline int has_ssse3(void) { return __builtin_cpu_supports("ssse3") != 0; }

#elif defined(_M_X64) && !defined(_M_ARM64EC) && !defined(__clang__)
#include <intrin.h>
#define WILDHAND_X86 1
#define TARGET(instructions)
static inline int has_avx2(void) {
    int registers[4];
    __cpuid(registers, 1);
    if (!(registers[2] >> 27 & 1) || (_xgetbv(0) & 6) != 6) return 0; /* the system must save the wide registers */
    __cpuidex(registers, 7, 0);
    return registers[1] >> 5 & 1;
}
static inline int has_ssse3(void) {
    int registers[4];
    __cpuid(registers, 1);
    return registers[2] >> 9 & 1;
}

#elif defined(__aarch64__) && defined(__GNUC__)
#define WILDHAND_ARM 1
#endif

#ifndef AVX2_COPY
#define AVX2_COPY void
#endif

#ifdef __GNUC__
#define FORCED_INLINE inline __attribute__((always_inline))
#define FLATTENED __attribute__((flatten)) void
#define prefetch __builtin_prefetch
#else
#define FORCED_INLINE __forceinline
#define FLATTENED void
#define prefetch(address) ((void)(address))
#endif

#endif
