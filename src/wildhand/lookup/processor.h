/* Whether the AVX2 kernels are compiled, and whether this processor can run them. */
#ifndef WILDHAND_PROCESSOR_H
#define WILDHAND_PROCESSOR_H

#if defined(__x86_64__) && defined(__GNUC__)
#define WILDHAND_AVX2 1
#define AVX2_FUNCTION static __attribute__((target("avx2")))
#define AVX2_INLINE static inline __attribute__((target("avx2"), always_inline))
#define AVX2_COPY __attribute__((target("avx2"), flatten)) void
static inline int cpu_has_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }

#elif defined(_M_X64) && !defined(_M_ARM64EC) && !defined(__clang__)
#include <intrin.h>
#define WILDHAND_AVX2 1
#define AVX2_FUNCTION static
#define AVX2_INLINE static __forceinline
static inline int cpu_has_avx2(void) {
    int registers[4];
    __cpuid(registers, 1);
    if (!(registers[2] >> 27 & 1) || (_xgetbv(0) & 6) != 6) return 0; /* the system must save the wide registers */
    __cpuidex(registers, 7, 0);
    return registers[1] >> 5 & 1;
}

#else
static inline int cpu_has_avx2(void) { return 0; }
#endif

#ifndef AVX2_COPY
#define AVX2_COPY void
#endif

#ifdef __GNUC__
#define prefetch __builtin_prefetch
#else
#define prefetch(address) ((void)(address))
#endif

#endif
