#include "targets.h"

#include <jansson.h>
#include <unistd.h>

fuzz_target *find_target(const char *name)
{
    static const struct {
        const char *name;
        fuzz_target *run;
    } targets[] = {
        {"maze", fuzz_maze},   {"scenario", fuzz_scenario},   {"pattern", fuzz_pattern},
        {"rule", fuzz_rule},   {"recording", fuzz_recording}, {"results", fuzz_results},
        {"store", fuzz_store}, {"replies", fuzz_replies},     {"mms", fuzz_mms},
    };
    for (size_t i = 0; i < CDS_COUNT(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            return targets[i].run;
    return nullptr;
}

void write_sample(const char *path, struct sample sample)
{
    // Some file systems flush a file that is written over.
    unlink(path);
    FILE *const file = fopen(path, "wb");
    require(file && fwrite(sample.bytes, 1, sample.size, file) == sample.size && !fclose(file),
            "cannot write %s", path);
}

// jansson is a second opinion on what is UTF-8, and the one that result files depend on.
void require_printable(const char *text)
{
    json_t *const string = json_string(text);
    require(string, "not UTF-8: %s", text);
    json_decref(string);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        require(*c >= ' ' && *c != 0x7f && (*c != 0xc2 || c[1] >= 0xa0), "a control in: %s", text);
}

bool explained(bool done, const struct problem *problem)
{
    if (!done) {
        require(*problem->text, "a failure with no message");
        require(!lacks_memory(problem), "memory is blamed: %s", problem->text);
        require_printable(problem->text);
    }
    return done;
}
