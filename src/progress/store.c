#include "progress/store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void store_init(struct store *store)
{
    const char *const state = getenv("XDG_STATE_HOME"), *const home = getenv("HOME");
    *store = (struct store){};
    if (state && *state == '/')
        snprintf(store->directory, sizeof store->directory, "%s/culdesac", state);
    else if (home && *home)
        snprintf(store->directory, sizeof store->directory, "%s/.local/state/culdesac", home);
}

struct store_path store_path(const struct store *store, const char *key, const char *suffix)
{
    struct store_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", store->directory, key, suffix);
    return path;
}

bool store_create(struct store *store)
{
    struct store_path path = store_path(store, "", "");
    if (!*store->directory)
        return fail(&store->report, "Not saved: neither XDG_STATE_HOME nor HOME is set");
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path.text, 0700) != 0 && errno != EEXIST && access(path.text, F_OK) != 0)
            return fail_system(&store->report, errno, "Not saved: %s", store->directory);
        *slash = '/';
    }
    return true;
}

bool store_write(struct store *store, const char *key, const char *suffix, file_writer *writer,
                 const void *content)
{
    struct problem problem;
    return store_create(store) &&
           (write_file(store_path(store, key, suffix).text, writer, content, &problem) ||
            fail(&store->report, "Not saved: %s", problem.text));
}

bool store_set_aside(struct store *store, const char *key, const char *suffix)
{
    struct store_path aside;
    for (int number = 1; number == 1 || access(aside.text, F_OK) == 0; number++) {
        char longer[32];
        snprintf(longer, sizeof longer, "%s.damaged-%d", suffix, number);
        aside = store_path(store, key, longer);
    }
    if (rename(store_path(store, key, suffix).text, aside.text) != 0)
        return fail(&store->report, "%s%s is damaged and cannot be set aside: %s", key, suffix,
                    strerror(errno));
    describe(&store->report, "A damaged record was set aside as %s", aside.text);
    return true;
}

int store_lock(const struct store *store)
{
    const int descriptor = open(store->directory, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        flock(descriptor, LOCK_EX);
    return descriptor;
}
