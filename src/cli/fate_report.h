// Telling what a pattern comes to.
#ifndef CLI_FATE_REPORT_H
#define CLI_FATE_REPORT_H

#include "cli/simulation_options.h"

// Leaves the simulation at the generation where it settled, and saves it if the options ask.
[[nodiscard]] bool report_fate(struct simulation *simulation,
                               const struct simulation_options *options, int patience,
                               bool *settled, struct problem *problem);

// The lecture's table of filled squares, under the model's rule.
[[nodiscard]] bool report_squares(const cds_world *model, const struct simulation_options *options,
                                  int patience, struct problem *problem);

#endif
