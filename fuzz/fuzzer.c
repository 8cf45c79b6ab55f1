// libFuzzer's way in, to the target that FUZZ_TARGET names.
#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *const name = getenv("FUZZ_TARGET");
    fuzz_target *const target = name ? find_target(name) : nullptr;
    require(target, "FUZZ_TARGET must name a folder of fuzz/seeds");
    char *const bytes = calloc(size + 1, 1);
    require(bytes, "out of memory");
    target((struct sample){memcpy(bytes, data, size), size});
    free(bytes);
    return 0;
}
