// The vector instructions that a kernel can be compiled for. The caller of the library picks.
#ifndef CDS_GRID_SIMD_H
#define CDS_GRID_SIMD_H

// Words are 64 bits. The baseline is SSE2 or NEON, or whatever the compiler makes of 128 bits.
typedef enum { CDS_WORDS, CDS_BASELINE, CDS_AVX2, CDS_AVX512, CDS_SIMD_COUNT } cds_simd;

extern const char *const cds_simd_names[CDS_SIMD_COUNT + 1];

// Picks one of a kernel's versions. Those that this architecture lacks are not referred to.
#ifdef __x86_64__
#define CDS_BY_SIMD(simd, words, ...) ((typeof(words)[]){words, __VA_ARGS__}[simd])
#else
#define CDS_BY_SIMD(simd, words, baseline, ...) ((simd) == CDS_WORDS ? (words) : (baseline))
#endif

// The widest that this processor has. It has all those before it too.
cds_simd cds_best_simd(void);

#endif
