#include "tui/level_view.h"

struct scene {
    const cds_grid *floor, *live;
};

enum glyph glyph_of_mark(cds_mark mark)
{
    static const enum glyph glyphs[] = {GLYPH_PLAYER, GLYPH_EXIT, GLYPH_GEM, GLYPH_HUNTER};
    return glyphs[mark];
}

enum glyph glyph_of_piece(cds_piece_kind kind)
{
    if (cds_is_hunter_piece(kind))
        return glyph_of_hunter(kind == CDS_SPRINTER_PIECE ? CDS_SPRINTER : CDS_SLEEPER);
    return kind == CDS_GEM_PIECE ? GLYPH_GEM : (enum glyph)(GLYPH_LAMP + (int)kind);
}

static enum glyph glyph_at(const void *data, cds_point point)
{
    const struct scene *const scene = data;
    if (!cds_grid_at(scene->floor, point))
        return scene->live ? GLYPH_UNSEEN : GLYPH_WALL; // an editor needs to see a level's extent
    if (!scene->live)
        return GLYPH_FLOOR;
    return cds_grid_at(scene->live, point) ? chequer_at(point) : GLYPH_COOLEST_EMBER;
}

void draw_level(const cds_level *level, const cds_grid *live, const struct viewport *viewport,
                struct canvas *canvas)
{
    viewport_draw(viewport, canvas, glyph_at, &(struct scene){&level->floor, live});
    for (size_t i = 0; i < level->pieces.count; i++)
        viewport_mark(viewport, canvas, level->pieces.items[i].point,
                      glyph_of_piece(level->pieces.items[i].kind));
    for (cds_mark mark = CDS_MARK_COUNT; mark-- > 0;)
        for (size_t i = 0; i < level->marks[mark].count; i++)
            viewport_mark(viewport, canvas, level->marks[mark].items[i], glyph_of_mark(mark));
}
