#include "support/results.h"

#include "support/test.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

void write_shell_bot(const char *name, const char *on_launch, const char *on_tick)
{
    unlink(text_of("%s.ran", name));
    write_text(text_of("%s.sh", name),
               text_of("exec 9>>alive; flock -s 9\n"
                       "first=; [ -e %s.ran ] || { first=yes; : >%s.ran; %s\n}\n"
                       "while read -r word rest; do case $word in\n"
                       "start) echo ready 1;;\n"
                       "tick) [ $rest$first != 3yes ] || { first=; %s\n}; echo $rest .;;\n"
                       "end) echo bye;;\n"
                       "esac; done\n",
                       name, name, on_launch, on_tick));
}

bool is_any_bot_alive(void)
{
    const int file = open("alive", O_RDONLY);
    require(file >= 0, "no bot has run");
    const bool is_held = flock(file, LOCK_EX | LOCK_NB) != 0;
    close(file);
    return is_held;
}

json_t *read_games(const char *path)
{
    char *const text = read_text_file(path), *rest;
    json_t *const games = json_array();
    require(*text && text[strlen(text) - 1] == '\n', "%s does not end in a whole line", path);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(nullptr, "\n", &rest)) {
        json_t *const object = json_loads(line, 0, nullptr);
        require(object, "not JSON: %s", line);
        if (!json_object_get(object, "format"))
            json_array_append(games, object);
        json_decref(object);
    }
    free(text);
    return games;
}

const char *string_at(const json_t *object, const char *key)
{
    const char *const text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key)
{
    require(json_is_number(json_object_get(object, key)), "no number '%s'", key);
    return json_number_value(json_object_get(object, key));
}

const json_t *find_game(const json_t *games, const char *bot, int game)
{
    const json_t *found = nullptr;
    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *const line = json_array_get(games, i);
        if (strcmp(string_at(line, "bot"), bot) != 0 || number_at(line, "game") != game)
            continue;
        require(!found, "%s has game %d twice", bot, game);
        found = line;
    }
    require(found, "%s lacks game %d", bot, game);
    return found;
}

void assert_same_games(const char *first, const char *second)
{
    json_t *const games[] = {read_games(first), read_games(second)};
    assert_true(json_array_size(games[0]) > 0);
    assert_int_equal(json_array_size(games[0]), json_array_size(games[1]));
    for (size_t i = 0; i < 2 * json_array_size(games[0]); i++)
        json_object_del(json_array_get(games[i % 2], i / 2), "seconds");
    for (size_t i = 0; i < json_array_size(games[0]); i++) {
        const json_t *const line = json_array_get(games[0], i);
        const int game = (int)number_at(line, "game");
        require(json_equal(line, find_game(games[1], string_at(line, "bot"), game)),
                "game %d of %s differs", game, string_at(line, "bot"));
    }
    json_decref(games[0]);
    json_decref(games[1]);
}
