#include "device/opencl.h"

#include "device/blocks.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#ifdef __APPLE__
#define LOADER "/System/Library/Frameworks/OpenCL.framework/OpenCL"
#else
#define LOADER "libOpenCL.so.1"
#endif

#define ADVICE "your card's OpenCL driver, or on Debian pocl-opencl-icd, which uses the processor"

constexpr cl_uint MOST_LISTED = 16; // platforms, and devices on each

// In a smaller group, an item would have more rows than a block's margin.
constexpr size_t SMALLEST_GROUP = BLOCK_WORDS * BLOCK_ROWS / MOST_STEPS;
constexpr size_t LARGEST_GROUP = 256;

// clang-format off
static const char prelude[] = {
#embed "prelude.cl" suffix(,)
#embed "blocks.h" suffix(,)
#embed "../util/bitwise.h" suffix(, 0)
};
static const char kernels[] = {
#embed "blocks.cl" suffix(, 0)
};
// clang-format on

#define LOAD(name) found = found && (*(void **)&cl->name = dlsym(library, "cl" #name));

// The loader stays open, as drivers do not all survive being closed.
static bool load(struct opencl *cl, struct problem *problem)
{
    void *const library = dlopen(LOADER, RTLD_LAZY);
    bool found = library;
    OPENCL_FUNCTIONS(LOAD)
    return found || fail(problem, "cannot load OpenCL (%s); install ocl-icd-libopencl1 and " ADVICE,
                         dlerror());
}

// A property that cannot be read stays as it was.
#define READ(device, id, property, value)                                                          \
    (device)->cl.GetDeviceInfo(id, property, sizeof *(value), value, nullptr)

enum rank { UNUSABLE, ANY_DEVICE, SHARED_MEMORY_GPU, CARD };

static enum rank rank_of(const struct device *device, cl_device_id id)
{
    cl_bool available = false, compiles = false, little_endian = false, shares_memory = true;
    cl_device_type type = 0;
    READ(device, id, CL_DEVICE_AVAILABLE, &available);
    READ(device, id, CL_DEVICE_COMPILER_AVAILABLE, &compiles);
    READ(device, id, CL_DEVICE_ENDIAN_LITTLE, &little_endian);
    READ(device, id, CL_DEVICE_HOST_UNIFIED_MEMORY, &shares_memory);
    READ(device, id, CL_DEVICE_TYPE, &type);
    if (!available || !compiles || !little_endian || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        return UNUSABLE;
    if (!(type & CL_DEVICE_TYPE_GPU))
        return ANY_DEVICE;
    return shares_memory ? SHARED_MEMORY_GPU : CARD;
}

static bool choose(struct device *device, struct problem *problem)
{
    cl_platform_id platforms[MOST_LISTED];
    cl_uint platform_count = 0;
    if (device->cl.GetPlatformIDs(MOST_LISTED, platforms, &platform_count) || !platform_count)
        return fail(problem, "there is no OpenCL platform; install " ADVICE);
    enum rank best = UNUSABLE;
    for (cl_uint i = 0; i < platform_count && i < MOST_LISTED; i++) {
        cl_device_id ids[MOST_LISTED];
        cl_uint count = 0;
        if (device->cl.GetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, MOST_LISTED, ids, &count))
            continue;
        for (cl_uint j = 0; j < count && j < MOST_LISTED; j++) {
            const enum rank rank = rank_of(device, ids[j]);
            if (rank > best) {
                best = rank;
                device->id = ids[j];
            }
        }
    }
    return best != UNUSABLE ||
           fail(problem,
                "OpenCL has no little-endian device that is free and can compile; install " ADVICE);
}

static bool read_limits(struct device *device, struct problem *problem)
{
    size_t most_items = 0, most_along[MOST_LISTED] = {};
    READ(device, device->id, CL_DEVICE_NAME, &device->name);
    READ(device, device->id, CL_DEVICE_GLOBAL_MEM_SIZE, &device->memory);
    READ(device, device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE, &device->largest_buffer);
    READ(device, device->id, CL_DEVICE_MAX_WORK_GROUP_SIZE, &most_items);
    READ(device, device->id, CL_DEVICE_MAX_WORK_ITEM_SIZES, &most_along);
    make_printable(device->name);
    most_items = most_along[0] < most_items ? most_along[0] : most_items;
    for (device->group_size = LARGEST_GROUP; device->group_size > most_items;)
        device->group_size /= 2;
    return device->group_size >= SMALLEST_GROUP ||
           fail(problem, "%s has work-groups of at most %zu items, and %zu are needed",
                device->name, most_items, SMALLEST_GROUP);
}

static bool connect(struct device *device, struct problem *problem)
{
    cl_int status;
    device->context = device->cl.CreateContext(nullptr, 1, &device->id, nullptr, nullptr, &status);
    if (status == CL_SUCCESS)
        device->queue = device->cl.CreateCommandQueue(device->context, device->id, 0, &status);
    return device_did(device, status, "starting", problem);
}

struct device *device_open(struct problem *problem)
{
    struct device *const device = calloc(1, sizeof *device);
    if (allocated(device, problem) && load(&device->cl, problem) && choose(device, problem) &&
        read_limits(device, problem) && connect(device, problem))
        return device;
    device_close(device);
    return nullptr;
}

static void forget_program(struct device *device)
{
    if (device->program)
        device->cl.ReleaseProgram(device->program);
    device->program = nullptr;
}

void device_close(struct device *device)
{
    if (!device)
        return;
    forget_program(device);
    if (device->queue)
        device->cl.ReleaseCommandQueue(device->queue);
    if (device->context)
        device->cl.ReleaseContext(device->context);
    free(device);
}

const char *device_name(const struct device *device)
{
    return device->name;
}

static const char *cause_of(cl_int status)
{
    switch (status) {
    case CL_DEVICE_NOT_AVAILABLE:
        return "it is not available";
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
        return "it is out of memory";
    case CL_OUT_OF_RESOURCES:
        return "it is out of resources, or was reset";
    case CL_OUT_OF_HOST_MEMORY:
        return "its driver is out of memory";
    case CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
        return "a kernel did not finish";
    case CL_INVALID_WORK_GROUP_SIZE:
        return "it cannot run so large a work-group";
    default:
        return "its driver refused";
    }
}

bool device_did(const struct device *device, cl_int status, const char *doing,
                struct problem *problem)
{
    return status == CL_SUCCESS ||
           fail_as(SYSTEM_ERROR, problem,
                   "%s failed while %s: %s (OpenCL error %d); --device cpu does not use it",
                   device->name, doing, cause_of(status), status);
}

static bool fail_with_log(const struct device *device, struct problem *problem)
{
    size_t size = 0;
    device->cl.GetProgramBuildInfo(device->program, device->id, CL_PROGRAM_BUILD_LOG, 0, nullptr,
                                   &size);
    char *const log = calloc(size + 1, 1);
    if (!allocated(log, problem))
        return false;
    device->cl.GetProgramBuildInfo(device->program, device->id, CL_PROGRAM_BUILD_LOG, size, log,
                                   nullptr);
    describe(problem, "%s cannot compile the rule: %s", device->name, log);
    free(log);
    return false;
}

bool device_build(struct device *device, const char *rule_source, const char *definitions,
                  struct problem *problem)
{
    char options[BUILD_OPTIONS_SIZE];
    snprintf(options, sizeof options, "-w -cl-std=CL1.2 -DITEMS=%zu %s", device->group_size,
             definitions);
    if (device->program && strcmp(options, device->built_with) == 0)
        return true;
    forget_program(device);
    memcpy(device->built_with, options, sizeof options);
    const char *sources[] = {prelude, rule_source, kernels};
    cl_int status;
    device->program = device->cl.CreateProgramWithSource(device->context, CDS_COUNT(sources),
                                                         sources, nullptr, &status);
    if (status == CL_SUCCESS)
        status =
            device->cl.BuildProgram(device->program, 1, &device->id, options, nullptr, nullptr);
    const bool built = status == CL_BUILD_PROGRAM_FAILURE
                           ? fail_with_log(device, problem)
                           : device_did(device, status, "compiling", problem);
    if (!built)
        forget_program(device);
    return built;
}
