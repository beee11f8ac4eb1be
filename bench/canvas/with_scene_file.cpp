// The same pictures as a project: an entity for each sprite, or for each line of text.

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "bench.hpp"
#include "limn/logic.hpp"
#include "tools/bundle.hpp"

namespace limn::bench {
namespace {

constexpr int first_code = 192;

/// Moves an entity as the workload moves its item.
class Wander : public Logic {
public:
    explicit Wander(const LogicSetup& setup) : index_{static_cast<int>(setup.arguments[0].number)} {}

    void update(LogicContext& entity) override {
        const auto frame = static_cast<int>(entity.input().frame);
        const Vec2 now = index_ < 0 ? text_scroll(frame) : wander(index_, frame);
        entity.transform()[3] += glm::vec4{now.x - was_.x, now.y - was_.y, 0, 0};
        was_ = now;
    }

private:
    int index_;
    Vec2 was_;
};

int cell_of(const Item& item) { return static_cast<int>((item.source.x + item.source.y * cells) / item.source.width); }

std::string atlas_file(const Workload& workload) {
    const int side = workload.sheet->size.width / cells;
    std::string font = "[Font.1]\nlineheight 8\nspacelength 8\nletterspacing 0\nmonowidth 8\nbaseline 8\n";
    std::string sprites = "[Sprites]\n";
    for (int cell = 0; cell < cells * cells; ++cell) {
        const auto box = fmt::format("{0} {1} {2} {2}\n", cell % cells * side, cell / cells * side, side);
        font += fmt::format("glyph_{} {}", first_code + cell, box);
        sprites += fmt::format("s{} {}", cell, box);
    }
    return "[Texture]\nfile sheet.png\n" + font + sprites;
}

std::string rgb(Rgba color) { return fmt::format("rgb {} {} {} {}", color.r, color.g, color.b, color.a); }

/// Each level is marked by a `>`, which becomes a tab.
std::string entities(const Workload& workload) {
    std::string text;
    int index = 0;
    for (const Item& item : workload.items) {
        const auto& [across, down, origin] = item.place;
        if (!workload.text || index == 0 || (&item)[-1].place.origin.y != origin.y) {
            text += fmt::format(
                "\n>>entity\n>>>logic-component\n>>>>wander-logic {0}\n>>>transform-component\n"
                ">>>>translate {1} {2}\n>>>>rotate-radian {3:.8f}\n>>>>scale {4} {4}\n"
                ">>>{5}-component\n>>>>color = {6}\n>>>>{7}",
                workload.text ? -1 : index, origin.x, origin.y, std::atan2(across.y, across.x),
                std::hypot(across.x, across.y), workload.text ? "text" : "sprite", rgb(item.tint),
                workload.text ? "font-id = SHEET\n>>>>text = "
                              : fmt::format("atlas-id = SHEET\n>>>>sprite = s{}", cell_of(item)));
        }
        if (!workload.fragment.empty()) text += "\n>>>shader-component\n>>>>shader-id = EFFECT";
        if (workload.text) utf8::append(static_cast<char32_t>(first_code + cell_of(item)), std::back_inserter(text));
        ++index;
    }
    return text;
}

std::string scene_file(const Workload& workload) {
    const auto& [x, y, width, height] = hill_box;
    std::string text = fmt::format(
        "resources\n>atlas\n>>id = SHEET\n>>filename = sheet.gorilla\n>>filter = {}\n"
        ">mesh\n>>id = HILL\n>>vertex-layout\n>>>x y\n>>rects\n>>>{} {}\n>>>{} {}\n"
        "rendering\n>render-pass\n>>framebuffer-id = default\n>>scene-id = MAIN\n>>clear-color = {}\n"
        ">>projection-matrix\n>>>ortho = window-size-top-left\n"
        "scenes\n>scene\n>>id = MAIN\n"
        ">>entity\n>>>color-component\n>>>>color = {}\n>>>mesh-component\n>>>>mesh-id = HILL{}\n",
        workload.filter == Filter::linear ? "linear" : "nearest", x, y, x + width, y + height, rgb(sky), rgb(hill),
        entities(workload));
    if (!workload.fragment.empty())
        text.insert(0, fmt::format("resources\n>shader\n>>id = EFFECT\n>>fragment = a.frag\n{}",
                                   workload.vertex.empty() ? "" : ">>vertex = a.vert\n"));
    std::ranges::replace(text, '>', '\t');
    return text;
}

}  // namespace

std::unique_ptr<Contender> with_scene_file(const Workload& workload) {
    const tools::ScratchFolder folder;
    save(folder.path() / "sheet.png", encode_png(*workload.sheet, Channels::rgba));
    save(folder.path() / "sheet.gorilla", atlas_file(workload));
    save(folder.path() / "scene.tml", scene_file(workload));
    save(folder.path() / "a.vert", workload.vertex);
    save(folder.path() / "a.frag", workload.fragment);
    const LogicType logic{{"wander-logic", {{"INDEX"}}}, Pace::stepped, [](LogicSetup& setup) {
                              return std::make_unique<Wander>(setup);
                          }};
    return with_player(folder.path(), {.logics = {&logic, 1}});
}

}  // namespace limn::bench
