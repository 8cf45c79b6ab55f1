// What the rules take from the processor's headers, in OpenCL's terms.

typedef ulong cds_lanes;
typedef int cds_rule;

typedef struct {
    ulong if_dead[9], if_alive[9];
} cds_kernel_rule;

#define CDS_INLINE __attribute__((always_inline)) static inline

// A word of cells, and the cells to the west and east of each.
struct row {
    ulong west, cells, east;
};
