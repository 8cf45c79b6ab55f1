// In place of the rest of this folder, in a build that has no OpenCL headers.
#include "device/device.h"

static bool refuse(struct problem *problem)
{
    return fail(
        problem,
        "this build has no OpenCL; install opencl-c-headers, and configure and build again");
}

struct device *device_open(struct problem *problem)
{
    refuse(problem);
    return nullptr;
}

void device_close(struct device *)
{
}

const char *device_name(const struct device *)
{
    return "";
}

bool device_prune(struct device *, cds_grid *, const cds_pruning *, int, int *,
                  struct problem *problem)
{
    return refuse(problem);
}

bool device_step_world(struct device *, cds_world *, int, struct problem *problem)
{
    return refuse(problem);
}
