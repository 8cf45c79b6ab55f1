// Draws an animation.
#ifndef TUI_ANIMATION_VIEW_H
#define TUI_ANIMATION_VIEW_H

#include "animation/animation.h"
#include "tui/viewport.h"

// The maze as one of its solvers has it.
void draw_animation(const struct animation *animation, const struct trace *trace,
                    const struct viewport *viewport, struct canvas *canvas);

// These return the column after what they drew.
int draw_fill_status(const struct animation *animation, struct canvas *canvas, int x, int y);
int draw_trace_status(const struct animation *animation, const struct trace *trace,
                      struct canvas *canvas, int x, int y);

// Sizes a recipe to fill an area at two columns a tile.
void fit_recipe(cds_recipe *recipe, struct area area);

// A new maze by the next generator, as a screen saver wants them.
void next_exhibit(cds_recipe *recipe);

#endif
