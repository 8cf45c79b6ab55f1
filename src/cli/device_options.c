#include "cli/device_options.h"

#include "session/plan.h"

#include <unistd.h>

void device_options_init(struct device_options *options)
{
    static const char *const choices[] = {"auto", "cpu", "opencl", nullptr};
    *options = (struct device_options){
        .threads = UNSET,
        .table =
            {
                {"device", "KIND", "where the automaton runs", read_name,
                 .target = &options->choice, .names = choices},
                {"threads", "N", "use at most N threads", read_int, &options->threads, 1,
                 .high = CDS_MAX_THREADS},
            },
    };
}

bool open_chosen_device(struct device_options *options, struct problem *problem)
{
    return options->choice != DEVICE_OPENCL || (options->device = device_open(problem));
}

int allowed_threads(const struct device_options *options)
{
    return options->threads == UNSET
               ? cds_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, CDS_MAX_THREADS)
               : options->threads;
}

const char *chosen_device_name(const struct device_options *options)
{
    return options->device ? device_name(options->device) : "cpu";
}
