#include "versus/messages.h"

#include "io/json.h"
#include "session/game_json.h"

#include <string.h>

#define KEY_LETTERS "NESW.C"

// Or null.
static const char *after(const char *line, const char *word)
{
    return strncmp(line, word, strlen(word)) == 0 ? line + strlen(word) : nullptr;
}

bool send_round(struct connection *connection, const struct setup *setup, struct problem *problem)
{
    json_t *const round = json_pack(
        "{ss so so so}", "mode", cds_mode_names[setup->rules.mode], "seed", pack_seed(setup->seed),
        "maze", pack_maze(&setup->level, problem), "rules", pack_rules(&setup->rules));
    text_add(&connection->outbox, "round ");
    text_add_json(&connection->outbox, round, JSON_COMPACT);
    json_decref(round);
    return allocated(!connection->outbox.failed, problem);
}

bool parse_round(const char *line, struct setup *setup)
{
    const char *const text = after(line, "round ");
    struct problem unused;
    json_error_t error;
    json_t *round = nullptr;
    *setup = (struct setup){};
    const bool is_sound = text && parse_json(&round, text, strlen(text), &error, &unused) &&
                          round && unpack_mode(&setup->rules, round, &unused) &&
                          cds_traits_of(setup->rules.mode)->has_two_sides &&
                          unpack_seed(round, "seed", &setup->seed, &unused) &&
                          unpack_rules(&setup->rules, json_object_get(round, "rules"), &unused) &&
                          unpack_maze(&setup->level, json_object_get(round, "maze"), &unused) &&
                          setup->level.marks[CDS_GOAL].count;
    json_decref(round);
    return is_sound;
}

void send_tick(struct connection *connection, const struct session *session, int hunter)
{
    const struct recording *const recording = &session->recording;
    char head[32];
    snprintf(head, sizeof head, "tick %c %d ",
             recording->actions.items[recording->actions.count - 1], hunter);
    text_add(&connection->outbox, head);
    connection_send(connection, text_string(&recording->orders) + recording->orders.count -
                                    session->view->hunter_count);
}

bool parse_tick(const char *line, struct session *session, cds_action *action, int *hunter)
{
    const int count = session->view->hunter_count;
    const char *next = after(line, "tick ");
    if (!next || !strchr(KEY_LETTERS, *next) || !(next = parse_action(next, action)) ||
        session->view->outcome != CDS_PLAYING)
        return false;
    char *orders;
    const long number = strtol(next, &orders, 10);
    session->has_orders = number >= 0 && number < cds_max(1, count) && *orders == ' ' &&
                          strlen(orders + 1) == (size_t)count;
    for (int i = 0; session->has_orders && i < count; i++)
        session->has_orders = parse_order(orders[1 + i], &session_orders(session)[i]);
    if (session->has_orders)
        *hunter = (int)number;
    return session->has_orders;
}

void send_key(struct connection *connection, cds_action key)
{
    text_add(&connection->outbox, "key ");
    connection_send(connection, (const char[]){KEY_LETTERS[key], '\0'});
}

bool parse_key(const char *line, cds_action *key)
{
    const char *const letter = after(line, "key ");
    return letter && strchr(KEY_LETTERS, *letter) && parse_action(letter, key) && !letter[1];
}
