#include "device/stepping.h"

// So many launches are queued between looks at whether anything still changes.
constexpr int BATCH = 4;

enum buffer { EVEN_CELLS, ODD_CELLS, PINS, PIN_LIST, WOKEN, ACTIVITY, BUFFER_COUNT };

// Once a call has failed, the rest are not made.
struct run {
    struct device *device;
    const struct opencl *cl;
    cl_int status;
    size_t blocks[2]; // across and down
    size_t sizes[BUFFER_COUNT];
    cl_mem buffers[BUFFER_COUNT];
    cl_kernel advance, mark_pins;
    cl_event pending[BATCH + 2]; // queued, and not yet known to have succeeded
    cl_uint pending_count;
};

#define TRY(run, call) ((run)->status = (run)->status ? (run)->status : (run)->cl->call)

// Queues a command that can fail later. Only its event would tell.
#define QUEUE(run, function, ...)                                                                  \
    ((run)->pending_count +=                                                                       \
     TRY(run, function((run)->device->queue, __VA_ARGS__, 0, nullptr,                              \
                       &(run)->pending[(run)->pending_count])) == CL_SUCCESS)

static void drop_pending(struct run *run)
{
    while (run->pending_count)
        run->cl->ReleaseEvent(run->pending[--run->pending_count]);
}

// Waits for all that is pending, and fails if any of it has.
static void read_back(struct run *run, enum buffer buffer, void *to)
{
    TRY(run, EnqueueReadBuffer(run->device->queue, run->buffers[buffer], CL_TRUE, 0,
                               run->sizes[buffer], to, run->pending_count,
                               run->pending_count ? run->pending : nullptr, nullptr));
    drop_pending(run);
}

static bool check_room(const struct run *run, struct problem *problem)
{
    const struct device *const device = run->device;
    size_t total = 0, largest = 0;
    for (int i = 0; i < BUFFER_COUNT; i++) {
        total += run->sizes[i];
        largest = run->sizes[i] > largest ? run->sizes[i] : largest;
    }
    return (total <= device->memory && largest <= device->largest_buffer) ||
           fail(problem,
                "the grid is too large for %s: it needs %zu KiB with %zu in one piece, and there "
                "are %zu and %zu; --device cpu does not use it",
                device->name, total >> 10, largest >> 10, (size_t)device->memory >> 10,
                (size_t)device->largest_buffer >> 10);
}

static cl_kernel new_kernel(struct run *run, const char *name)
{
    return run->status ? nullptr : run->cl->CreateKernel(run->device->program, name, &run->status);
}

static void pass_buffer(struct run *run, cl_kernel kernel, cl_uint position, enum buffer buffer)
{
    TRY(run, SetKernelArg(kernel, position, sizeof(cl_mem), (const void *)&run->buffers[buffer]));
}

static void send(struct run *run, enum buffer buffer, const void *from)
{
    TRY(run, EnqueueWriteBuffer(run->device->queue, run->buffers[buffer], CL_TRUE, 0,
                                run->sizes[buffer], from, 0, nullptr, nullptr));
}

static void clear(struct run *run, enum buffer buffer)
{
    static const cl_int zero;
    QUEUE(run, EnqueueFillBuffer, run->buffers[buffer], &zero, sizeof zero, 0, run->sizes[buffer]);
}

static void set_up(struct run *run, const struct stepping *stepping)
{
    for (int i = 0; i < BUFFER_COUNT && !run->status; i++)
        if (run->sizes[i])
            run->buffers[i] = run->cl->CreateBuffer(run->device->context, CL_MEM_READ_WRITE,
                                                    run->sizes[i], nullptr, &run->status);
    send(run, EVEN_CELLS, stepping->words);
    // The kernel never writes the padding.
    QUEUE(run, EnqueueCopyBuffer, run->buffers[EVEN_CELLS], run->buffers[ODD_CELLS], 0, 0,
          run->sizes[EVEN_CELLS]);
    clear(run, WOKEN);
    clear(run, ACTIVITY);
    if (stepping->is_fill)
        clear(run, PINS);
    if (stepping->pin_count) {
        send(run, PIN_LIST, stepping->pins);
        run->mark_pins = new_kernel(run, "mark_pins");
        pass_buffer(run, run->mark_pins, 0, PINS);
        pass_buffer(run, run->mark_pins, 1, PIN_LIST);
        QUEUE(run, EnqueueNDRangeKernel, run->mark_pins, 1, nullptr, &stepping->pin_count, nullptr);
    }
    run->advance = new_kernel(run, "advance");
    pass_buffer(run, run->advance, 2, PINS);
    pass_buffer(run, run->advance, 3, WOKEN);
    pass_buffer(run, run->advance, 4, ACTIVITY);
    TRY(run, SetKernelArg(run->advance, 5, sizeof stepping->layout, &stepping->layout));
    read_back(run, ACTIVITY, &(struct activity){});
}

static enum buffer cells_before(int launch)
{
    return launch % 2 ? ODD_CELLS : EVEN_CELLS;
}

static void queue_launch(struct run *run, struct launch *launch, int steps)
{
    const size_t group[] = {run->device->group_size, 1},
                 all[] = {run->blocks[0] * group[0], run->blocks[1]};
    // What one launch left as it was, another of a different length may not.
    launch->wakes_all = steps != launch->steps;
    launch->steps = steps;
    pass_buffer(run, run->advance, 0, cells_before(launch->number));
    pass_buffer(run, run->advance, 1, cells_before(launch->number + 1));
    TRY(run, SetKernelArg(run->advance, 6, sizeof *launch, launch));
    QUEUE(run, EnqueueNDRangeKernel, run->advance, 2, nullptr, all, group);
    launch->number++;
    launch->steps_before += steps;
}

static void take_steps(struct run *run, struct stepping *stepping)
{
    struct launch launch = {};
    for (int left = stepping->steps; left > 0 && !run->status;) {
        for (int i = 0; i < BATCH && left > 0; i++, left -= launch.steps)
            queue_launch(run, &launch, cds_min(left, MOST_STEPS));
        struct activity activity = {};
        read_back(run, ACTIVITY, &activity);
        stepping->last_change = activity.last_change;
        // More whole launches would change nothing, but Life may be part way through a period.
        if (activity.last_launch < launch.number)
            left = stepping->is_fill ? 0 : left % MOST_STEPS;
    }
    read_back(run, cells_before(launch.number), stepping->words);
}

static void clean_up(struct run *run)
{
    run->cl->Finish(run->device->queue);
    drop_pending(run);
    if (run->advance)
        run->cl->ReleaseKernel(run->advance);
    if (run->mark_pins)
        run->cl->ReleaseKernel(run->mark_pins);
    for (int i = 0; i < BUFFER_COUNT; i++)
        if (run->buffers[i])
            run->cl->ReleaseMemObject(run->buffers[i]);
}

bool device_step(struct device *device, struct stepping *stepping, struct problem *problem)
{
    const size_t across = (size_t)(stepping->layout.width - 1) / 64 / OWN_WORDS + 1;
    const size_t down = (size_t)(stepping->layout.height - 1) / OWN_ROWS + 1;
    const size_t bytes = stepping->word_count * sizeof *stepping->words;
    struct run run = {
        .device = device,
        .cl = &device->cl,
        .blocks = {across, down},
        .sizes = {[EVEN_CELLS] = bytes,
                  [ODD_CELLS] = bytes,
                  [PINS] = stepping->is_fill ? bytes : 0,
                  [PIN_LIST] = stepping->pin_count * sizeof *stepping->pins,
                  [WOKEN] = 2 * across * down * sizeof(cl_int),
                  [ACTIVITY] = sizeof(struct activity)},
    };
    if (!check_room(&run, problem))
        return false;
    set_up(&run, stepping);
    const char *const doing = run.status ? "taking the grid" : "running";
    take_steps(&run, stepping);
    clean_up(&run);
    return device_did(device, run.status, doing, problem);
}
