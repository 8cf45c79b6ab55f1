// An OpenCL 1.2 device. The loader is opened only when it is wanted, so the program runs without
// it.
#ifndef DEVICE_OPENCL_H
#define DEVICE_OPENCL_H

#include "device/device.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

// clang-format off
#define OPENCL_FUNCTIONS(X)                                                                        \
    X(GetPlatformIDs) X(GetDeviceIDs) X(GetDeviceInfo) X(CreateContext) X(ReleaseContext)          \
    X(CreateCommandQueue) X(ReleaseCommandQueue) X(Finish) X(ReleaseEvent)                         \
    X(CreateProgramWithSource) X(BuildProgram) X(GetProgramBuildInfo) X(ReleaseProgram)            \
    X(CreateKernel) X(SetKernelArg) X(EnqueueNDRangeKernel) X(ReleaseKernel)                       \
    X(CreateBuffer) X(EnqueueWriteBuffer) X(EnqueueReadBuffer) X(EnqueueCopyBuffer)                \
    X(EnqueueFillBuffer) X(ReleaseMemObject)
// clang-format on
#define OPENCL_POINTER(name) typeof(cl##name) *(name);

struct opencl {
    OPENCL_FUNCTIONS(OPENCL_POINTER)
};

constexpr int BUILD_OPTIONS_SIZE = 192;

struct device {
    struct opencl cl;
    cl_device_id id;
    cl_context context;
    cl_command_queue queue;
    char name[256];
    cl_ulong memory, largest_buffer; // bytes
    size_t group_size;

    // The latest that was built, and how.
    cl_program program;
    char built_with[BUILD_OPTIONS_SIZE];
};

// Says whether a call succeeded, and if not, what the device was `doing`.
[[nodiscard]] bool device_did(const struct device *device, cl_int status, const char *doing,
                              struct problem *problem);

// Builds the kernels around a rule's source, unless that was the last thing built.
[[nodiscard]] bool device_build(struct device *device, const char *rule_source,
                                const char *definitions, struct problem *problem);

#endif
