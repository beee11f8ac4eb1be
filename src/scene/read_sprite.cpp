#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "scene/components.hpp"
#include "scene/read_paint.hpp"

namespace limn::scene {
namespace {

struct Draft {
    Reading& reading;
    SpriteFigure sprite;
    std::optional<Word> atlas;
    std::optional<Words> still;
    std::optional<Words> animation;
    std::optional<Words> detail;
};

void read_pivot(Draft& draft, Entry entry) {
    constexpr float surely_pixels = 4;  // A little way outside the sprite is a fair point to swing it round.
    Vec2& pivot = draft.sprite.pivot;
    assign(pivot, read_pair(entry, "pivot = X Y, from 0 to 1"));
    if (std::max(std::abs(pivot.x), std::abs(pivot.y)) >= surely_pixels)
        entry.report().warning("out-of-range", entry.value().span(), "a pivot is in shares of the size, not in pixels",
                               "divide by the width and the height: the centre is 0.5 0.5");
}

constexpr Keyword<Flip> flips[] = {{"none", Flip::none}, {"x", Flip::x}, {"y", Flip::y}, {"both", Flip::both}};

constexpr Field<Draft> fields[] = {
    {"atlas-id", Form::value, [](Draft& d, Entry e) { d.atlas = single(e); }, Occurs::required},
    {"sprite", Form::value, [](Draft& d, Entry e) { d.still = e.value(); }},
    {"animation", Form::value, [](Draft& d, Entry e) { d.animation = e.value(); }},
    {"speed", Form::value, [](Draft& d, Entry e) { assign(d.sprite.speed, number(e)); }},
    {"detail-sprite", Form::value, [](Draft& d, Entry e) { d.detail = e.value(); }},
    {"size", Form::value, [](Draft& d, Entry e) { d.sprite.size = read_pair(e, "size = WIDTH HEIGHT"); }},
    {"pivot", Form::value, read_pivot},
    {"flip", Form::value, [](Draft& d, Entry e) { assign(d.sprite.flip, keyword(e, flips)); }},
    {"color", Form::value, [](Draft& d, Entry e) { assign(d.sprite.color, read_paint(d.reading, e.value())); }},
};

/// A texture serves as an atlas of one sprite.
Index atlas_of_texture(Reading& reading, Index texture, Word id) {
    const auto [known, is_new] = reading.texture_atlases.try_emplace(texture, next_index(reading.project.atlases));
    if (!is_new) return known->second;
    const TextureDesc& desc = reading.project.textures[texture];
    AtlasDesc& made = reading.project.atlases.emplace_back(AtlasDesc{.filter = desc.sampling.mag_filter});
    if (const auto& image = desc.image) {
        atlas::Atlas whole{.pages = {image}};
        add_sprite(whole,
                   {.name = desc.id, .region = {0, 0, image->size.width, image->size.height}, .size = image->size});
        made.atlas = Shared{std::move(whole)};
    } else if (desc.texels || desc.framebuffer != none) {
        id.report().error("wrong-form", id.span(), "only a plain 8-bit picture can be a sprite",
                          "put this one on a mesh, with a texture-component");
    }
    return known->second;
}

/// The position of the thing with that name, else -1 and a report.
template <class Things, class Thing>
int position_of(const Things& things, const Thing* found, Words name, std::string_view what) {
    if (found) return static_cast<int>(found - things.data());
    Report& report = name.owner().report();
    report.error("unknown-id", name.span(), fmt::format("the atlas has no {} '{}'", what, joined(name)),
                 worth_searching(things.size(), report.error_count()) ? suggest(joined(name), names_in(things)) : "");
    return -1;
}

}  // namespace

std::optional<SpriteRef> read_sprite(Reading& reading, Word id, std::optional<Words> name) {
    auto [kind, index] = reading.resources.find(id, {"atlas", "texture"});
    if (kind == "texture") index = atlas_of_texture(reading, index, id);
    if (index == none || !reading.project.atlases[index].atlas) return std::nullopt;
    const atlas::Atlas& atlas = *reading.project.atlases[index].atlas;
    if (!name && !atlas.sprites.empty()) return SpriteRef{index, 0};
    if (!name) {
        reading.report.error("unknown-id", id.span(), "this atlas has no sprites",
                             "it holds only fonts: use a text-component");
        return std::nullopt;
    }
    const int sprite = position_of(atlas.sprites, find_sprite(atlas, joined(*name)), *name, "sprite");
    return sprite < 0 ? std::nullopt : std::optional{SpriteRef{index, sprite}};
}

void read_sprite_component(EntityDraft& entity, Entry entry) {
    Draft draft{entity.reading};
    const bool understood = read_fields(entry, fields, draft);
    const auto still = draft.atlas ? read_sprite(entity.reading, *draft.atlas, draft.still) : std::nullopt;
    if (!still) return;
    draft.sprite.still = *still;
    const atlas::Atlas& atlas = *entity.reading.project.atlases[still->atlas].atlas;
    if (draft.animation)
        draft.sprite.animation = position_of(atlas.animations, find_animation(atlas, joined(*draft.animation)),
                                             *draft.animation, "animation");
    if (draft.detail)
        draft.sprite.detail =
            position_of(atlas.sprites, find_sprite(atlas, joined(*draft.detail)), *draft.detail, "sprite");
    if (understood && !draft.still && !draft.animation && atlas.sprites.size() > 1)
        tml::report_missing(entry.report(), entry.key().span(), entry.key().text(), "sprite", Form::value);
    entity.add_figure(draft.sprite);
}

}  // namespace limn::scene
