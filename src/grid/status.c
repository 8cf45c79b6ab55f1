#include "util/base.h"

const char *cds_status_text(cds_status status)
{
    static const char *const texts[] = {
        [CDS_OK] = "no error",
        [CDS_NO_MEMORY] = "out of memory",
        [CDS_BAD_SIZE] = "a maze must be 1 to 32768 tiles a side",
        [CDS_TOO_LARGE] =
            "the pattern is past the limit of 1 GiB, or of 2 billion cells from the origin",
        [CDS_BAD_ARGUMENT] =
            "an unknown name, a number out of range, or a point that cannot be used",
    };
    return texts[status];
}
