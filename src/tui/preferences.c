#include "tui/preferences.h"

#include "io/values.h"
#include "tui/theme.h"

#include <string.h>

#define KEY "preferences"
#define SUFFIX ".txt"

const char *const motion_names[] = {"on", "off", nullptr};

struct preferences load_preferences(const struct store *store)
{
    struct preferences preferences = {};
    FILE *const file =
        *store->directory ? fopen(store_path(store, KEY, SUFFIX).text, "r") : nullptr;
    if (!file)
        return preferences;
    for (char key[32], value[32]; fscanf(file, "%31s %31s", key, value) == 2;)
        if (strcmp(key, "theme:") == 0)
            (void)parse_name(value, theme_names, &preferences.theme);
        else if (strcmp(key, "motion:") == 0)
            (void)parse_name(value, motion_names, &preferences.motion);
    fclose(file);
    return preferences;
}

static bool write_preferences(FILE *stream, const void *content, struct problem *)
{
    const struct preferences *const preferences = content;
    fprintf(stream, "format: 1\ntheme: %s\nmotion: %s\n", theme_names[preferences->theme],
            motion_names[preferences->motion]);
    return true;
}

void save_preferences(struct store *store, struct preferences preferences)
{
    store_write(store, KEY, SUFFIX, write_preferences, &preferences);
}
