#include "stage/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "atlas/read.hpp"
#include "canvas/sprite.hpp"

namespace limn::stage {
namespace {

using scene::Shape;

Blend blend_of(const Shade& shade) { return shade.additive ? Blend::additive : Blend::normal; }

void draw_sprite(const Figures::Context& context, const scene::SpriteFigure& figure, const Tint& tint,
                 const Affine& place, canvas::DrawList& list) {
    const scene::AtlasDesc& desc = context.project.atlases[figure.still.atlas];
    const atlas::Atlas& atlas = *desc.atlas;
    const auto add = [&](int index, const Shade& shade) {
        const atlas::Sprite& sprite = atlas.sprites[static_cast<std::size_t>(index)];
        const Vec2 own{static_cast<float>(sprite.size.width), static_cast<float>(sprite.size.height)};
        const Vec2 size = figure.size.value_or(own);
        Affine fit = Affine::move(-figure.pivot.x * size.x, -figure.pivot.y * size.y);
        if (figure.size) fit = fit * Affine::scale(size.x / std::max(own.x, 1.0F), size.y / std::max(own.y, 1.0F));
        if (figure.flip == Flip::x || figure.flip == Flip::both) fit = fit * Affine{{-1, 0}, {0, 1}, {own.x, 0}};
        if (figure.flip == Flip::y || figure.flip == Flip::both) fit = fit * Affine{{1, 0}, {0, -1}, {0, own.y}};
        list.add(sprite_quad(list, atlas, sprite, place * fit, to_bytes(shade.color * context.colors.of(figure.color))),
                 {tint.layer, blend_of(shade), desc.filter});
    };
    const double seconds = context.frame.input.time * figure.speed;
    add(figure.animation < 0 ? figure.still.sprite
                             : sprite_at(atlas.animations[static_cast<std::size_t>(figure.animation)], seconds),
        tint.main);
    if (figure.detail >= 0) add(figure.detail, tint.detail);
}

/// The fill takes the main colour, and the border the detail colour.
void draw_shape(const Figures::Context& context, const Shape& shape, const Canvas& main, const Canvas& detail) {
    const auto fill = [&](std::size_t i) { return to_bytes(context.colors.of(shape.colors[i])); };
    const auto side = [&](std::size_t i) { return to_bytes(context.colors.of(shape.border_colors[i])); };
    if (shape.kind == Shape::Kind::lines) return main.lines(shape.points, {fill(0), shape.thickness, shape.closed});

    const auto* desc = shape.sprite.atlas == scene::none ? nullptr : &context.project.atlases[shape.sprite.atlas];
    const auto* sprite = desc ? &desc->atlas->sprites[static_cast<std::size_t>(shape.sprite.sprite)] : nullptr;
    if (shape.kind == Shape::Kind::polygon) {
        Polygon polygon = shape.polygon;
        polygon.color = fill(0);
        sprite ? main.filtered(desc->filter).polygon(polygon, *desc->atlas, *sprite) : main.polygon(polygon);
        polygon.color.a = 0;
        polygon.border = shape.border;
        polygon.border_color = side(0);
        if (shape.border > 0) detail.polygon(polygon);
        return;
    }
    if (shape.border > 0) detail.border(shape.box, shape.border, {side(0), side(1), side(2), side(3)});
    const auto corners = shape.gradient ? Corners::gradient(*shape.gradient, fill(0), fill(1))
                                        : Corners{fill(0), fill(1), fill(2), fill(3)};
    if (sprite)
        main.filtered(desc->filter).sprite(*desc->atlas, *sprite, shape.box, {.tint = corners, .part = shape.part});
    else
        main.gradient(shape.box, corners);
}

std::string text_at(std::span<const scene::TextPart> parts, const Input& input) {
    std::string text;
    for (const auto& part : parts) {
        text += part.text;
        if (part.live == scene::TextPart::Live::time) text += fmt::format("{:.{}f}", input.time, part.decimals);
        if (part.live == scene::TextPart::Live::frame) text += std::to_string(input.frame);
    }
    return text;
}

}  // namespace

void Figures::draw_text(const Context& context, const scene::TextFigure& text, const Canvas& canvas) {
    const auto* desc = text.atlas == scene::none ? nullptr : &context.project.atlases[text.atlas];
    const atlas::Atlas& atlas = desc ? *desc->atlas : atlas::builtin_font();
    auto& [known, layout] = texts_[&text];
    if (!known || text.parts.size() > 1) {
        auto now = text_at(text.parts, context.frame.input);
        if (now != known) lay_out(atlas, known.emplace(std::move(now)), text.style, layout);
    }

    atlas::Palette palette = atlas.palette;
    for (std::size_t i = 0; desc && i < palette.size(); ++i)
        if (desc->palette[i]) palette[i] = to_bytes(context.colors.of(*desc->palette[i]));
    const bool plain = text.style.kind != atlas::TextKind::markup;
    if (plain || text.color != scene::Paint{}) palette[0] = to_bytes(context.colors.of(text.color));

    if (text.background) {
        // With no box it lies behind the text itself.
        const auto& style = text.style;
        const Vec2 size{style.box_width > 0 ? style.box_width : layout.width,
                        style.box_height > 0 ? style.box_height : layout.height};
        canvas.rectangle(
            {std::floor((style.box_width - size.x) * static_cast<float>(style.align) / 2),
             std::floor((style.box_height - size.y) * static_cast<float>(style.vertical_align) / 2), size.x, size.y},
            to_bytes(context.colors.of(*text.background)));
    }
    const double shown =
        text.reveal_rate > 0 ? (context.frame.input.time - text.reveal_start) * text.reveal_rate + 1e-4 : 1e18;
    canvas.filtered(desc ? desc->filter : Filter::nearest)
        .text(atlas, layout, palette, static_cast<std::size_t>(std::clamp(shown, 0.0, 1e18)));
}

void Figures::draw(const Context& context, const scene::FigureDesc& figure, const Tint& tint, const Affine& place,
                   canvas::DrawList& list) {
    if (const auto* sprite = std::get_if<scene::SpriteFigure>(&figure.content))
        return draw_sprite(context, *sprite, tint, place, list);

    const auto shaded = [&](const Shade& shade) {
        return Canvas{list}.transformed(place).layer(tint.layer).tinted(to_bytes(shade.color)).blended(blend_of(shade));
    };
    const Canvas canvas = shaded(tint.main);
    if (const auto* text = std::get_if<scene::TextFigure>(&figure.content)) {
        draw_text(context, *text, canvas);
    } else if (const auto* shapes = std::get_if<scene::ShapeFigure>(&figure.content)) {
        for (const Shape& shape : shapes->shapes) draw_shape(context, shape, canvas, shaded(tint.detail));
    } else if (const auto* world = std::get_if<scene::WorldFigure>(&figure.content)) {
        context.worlds.draw(world->world, canvas, context.colors, context.frame.input.time, context.overlay);
    } else {
        context.actors.draw(figure.entity, context.frame, canvas);
    }
}

bool is_animated(const scene::FigureDesc& figure) {
    if (const auto* sprite = std::get_if<scene::SpriteFigure>(&figure.content)) return sprite->animation >= 0;
    if (const auto* text = std::get_if<scene::TextFigure>(&figure.content))
        return text->parts.size() > 1 || text->reveal_rate > 0;
    return !std::holds_alternative<scene::ShapeFigure>(figure.content);
}

}  // namespace limn::stage
