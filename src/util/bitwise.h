// The operations of lanes.h in plain operators, for any set that has nothing quicker.
// An OpenCL device compiles this file too.
#ifndef CDS_UTIL_BITWISE_H
#define CDS_UTIL_BITWISE_H

#ifndef CDS_LOGIC
#define CDS_LOGIC(function, a, b, c) function(a, b, c)
#define CDS_WEST(a, beside) (((a) + (a)) | (beside) >> 63)
#define CDS_EAST(a, beside) ((a) >> 1 | (beside) << 63)
#endif

#ifndef CDS_ROWS_UP
#define CDS_ROWS_UP(a, b) (a)
#define CDS_ROWS_DOWN(a, b) (b)
#endif

#define CDS_MOST(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))

#endif
