#include "tui/prompt.h"

#include <string.h>

constexpr int WIDTH = 64;

struct typing {
    struct app *app;
    struct prompt *prompt;
    struct problem refusal;
    bool is_accepted;
};

static size_t without_last_character(const char *text, size_t length)
{
    while (length > 1 && (text[length - 1] & 0xc0) == 0x80)
        length--;
    return length - (length > 0);
}

static bool type(void *state, int key)
{
    struct typing *const typing = state;
    struct prompt *const prompt = typing->prompt;
    size_t length = strlen(prompt->text);
    *typing->refusal.text = '\0';
    if (key == ENTER && length)
        typing->is_accepted =
            !prompt->accept || prompt->accept(prompt->context, prompt->text, &typing->refusal);
    else if (key == BACKSPACE)
        length = without_last_character(prompt->text, length);
    else if (key >= ' ' && key < UP && length + 1 < sizeof prompt->text)
        prompt->text[length++] = (char)key;
    prompt->text[length] = '\0';
    typing->app->leaving = typing->is_accepted || key == ESCAPE;
    return true;
}

static void draw(void *state, struct canvas *canvas)
{
    const struct typing *const typing = state;
    const struct prompt *const prompt = typing->prompt;
    canvas_clear(canvas, canvas_whole(canvas));
    const struct area inside = canvas_panel(
        canvas, canvas_centre(canvas, cds_min(WIDTH, canvas->width), 8), prompt->title);
    const char *const shown =
        prompt->text + cds_max(0, (int)strlen(prompt->text) - inside.width + 1);
    const bool is_refused = *typing->refusal.text;
    canvas_put(canvas, canvas_print(canvas, inside.left, inside.top + 1, BOLD(PLAIN), "%s", shown),
               inside.top + 1, '_', BOLD(FLAME));
    canvas_print(canvas, inside.left, inside.top + 3, is_refused ? BOLD(AMBER) : TINT(PLAIN), "%s",
                 is_refused ? typing->refusal.text : prompt->advice);
    canvas_print(canvas, inside.left, inside.top + 4, TINT(FAINT),
                 "Enter accepts, and Esc goes back.");
}

bool run_prompt(struct app *app, struct prompt *prompt)
{
    static const struct screen_kind kind = {.draw = draw, .type = type};
    struct typing typing = {app, prompt, .is_accepted = false};
    run_screen(app, &kind, &typing);
    return typing.is_accepted;
}
