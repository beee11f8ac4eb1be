#include "import/page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "atlas/read.hpp"
#include "core/limits.hpp"
#include "scene/draws.hpp"

namespace limn::import {
namespace {

constexpr float margin = 24;
constexpr float last_row = limits::image_side - 128;
constexpr std::array page_widths{1280, 1920, 2560, 5120};
constexpr int checker_side = 272;

Image checker_image() {
    Image image{{checker_side, checker_side}};
    for (int y = 0; y < checker_side; ++y)
        for (int x = 0; x < checker_side; ++x)
            image.at(x, y) = (x / 8 + y / 8) % 2 == 0 ? ink::slate : Rgba{82, 90, 112};
    return image;
}

}  // namespace

scene::Paint paint(Rgba color) { return {glm::vec4{color.r, color.g, color.b, color.a} / 255.0F}; }

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Page::Page(scene::Project& project, int width)
    : project_{project},
      width_{static_cast<float>(width) - 2 * margin},
      pictures_index_{static_cast<scene::Index>(project.atlases.size())},
      checker_{checker_image()} {
    project.atlases.emplace_back();
}

void Page::new_row(float space) { pen_ = {0, bottom_ + space}; }

void Page::title(const std::string& name, const std::string& summary) {
    bottom_ = 48;
    fill({0, 0, width_ + 2 * margin, bottom_}, paint(ink::panel));
    label({margin, 16}, name, ink::accent);
    label({margin + width_of(name) + 16, 16}, summary, ink::faint);
}

void Page::heading(const std::string& name, const std::string& summary) {
    new_row(20);
    const auto box = place({width_, line + 9}, 0);
    if (!box) return;
    label(*box, name, ink::text);
    label({margin + width_of(name) + 16, box->y}, summary, ink::faint);
    fill({box->x, box->y + line + 4, width_, 1}, paint(ink::slate));
}

std::optional<Rect> Page::place(Vec2 size, float gap) {
    if (pen_.x > 0 && pen_.x + size.x > width_) new_row(gap);
    if (pen_.y + size.y > last_row) {
        ++left_out_;
        return std::nullopt;
    }
    const Rect box{margin + pen_.x, pen_.y, size.x, size.y};
    pen_.x += size.x + gap;
    bottom_ = std::max(bottom_, pen_.y + size.y);
    return box;
}

int Page::finish() {
    if (left_out_ > 0) {
        label({margin, bottom_ + line}, fmt::format("{} more do not fit in one picture", left_out_), ink::accent);
        bottom_ += 2 * line;
    }
    project_.atlases[pictures_index_].atlas = Shared{std::move(pictures_)};
    project_.scenes[0].draws = draws_of(project_, project_.scenes[0]);
    // Even, as a video must be.
    return static_cast<int>(bottom_ + margin) / 2 * 2;
}

float Page::width_of(std::string_view label) { return lay_out(atlas::builtin_font(), label).width; }

scene::Index Page::add(Vec2 at, decltype(scene::FigureDesc::content) content) {
    scene::SceneDesc& scene = project_.scenes[0];
    const auto entity = static_cast<scene::Index>(scene.entities.size());
    scene.entities.push_back({.end = entity + 1});
    scene.entities.back().transform[3] = {at.x, at.y, 0, 1};
    scene.figures.push_back({entity, std::move(content)});
    return entity;
}

scene::Index Page::fill(Rect box, const scene::Paint& color) {
    return add({}, scene::ShapeFigure{{{.box = box, .colors = {color, color, color, color}}}});
}

void Page::label(Rect box, std::string text, Rgba color, atlas::Align align) {
    add({box.x, box.y},
        scene::TextFigure{
            .parts = {{std::move(text)}}, .style = {.box_width = box.width, .align = align}, .color = paint(color)});
}

void Page::picture(Rect box, const Shared<Image>& image, atlas::Region region) {
    auto& pages = pictures_.pages;
    const auto page = std::ranges::find(pages, image.get(), &Shared<Image>::get) - pages.begin();
    if (page == std::ssize(pages)) pages.push_back(image);
    const scene::SpriteRef sprite{pictures_index_, static_cast<int>(pictures_.sprites.size())};
    pictures_.sprites.push_back(
        {.page = static_cast<int>(page), .region = region, .size = {region.width, region.height}});
    add({box.x, box.y}, scene::SpriteFigure{.still = sprite, .size = Vec2{box.width, box.height}});
}

void Page::checker(Rect box) {
    for (int x = 0, width = static_cast<int>(box.width); x < width; x += checker_side) {
        const int part = std::min(checker_side, width - x);
        picture({box.x + static_cast<float>(x), box.y, static_cast<float>(part), box.height}, checker_,
                {0, 0, part, static_cast<int>(box.height)});
    }
}

scene::Opened open_page(const std::filesystem::path& file, std::string_view resources, Loader& loader,
                        const scene::ReadOptions& options, const std::function<void(Page&, scene::Opened&)>& draw) {
    const auto text = fmt::format(
        "{}\nscenes\n\tscene\n\t\tid = PAGE\n"
        "rendering\n\trender-pass\n\t\tframebuffer-id = default\n\t\tscene-id = PAGE\n",
        resources);
    auto blank = read_scene_file(loader.report().add_source(file, text), {}, loader, options);
    if (loader.report().failed()) return blank;
    blank.project.passes[0].clear = paint(ink::paper);

    scene::Opened opened;
    for (const int width : page_widths) {
        opened = blank;
        Page page{opened.project, width};
        draw(page, opened);
        const Size size{width, page.finish()};
        opened.project.natural_size = opened.project.passes[0].logical_size = size;
        if (size.height <= width * 4 / 5) break;
    }
    return opened;
}

}  // namespace limn::import
