#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/shared.hpp"
#include "limn/canvas.hpp"
#include "race/race.hpp"

namespace limn::bench {

constexpr int cells = 8;  ///< Along each side of a sheet.

/// The scene under every workload is this colour with one rectangle on it.
constexpr Rgba sky{30, 60, 110};
constexpr Rgba hill{40, 110, 50};
constexpr Rect hill_box{500, 600, 300, 100};

struct Item {
    Rect source;
    Affine place;  ///< Of the source's top left corner.
    Rgba tint;
};

struct Workload {
    std::string name;
    Shared<Image> sheet;
    std::vector<Item> items;
    bool text = false;    ///< The items stand still, and so may be prepared once, while the whole page moves.
    bool warped = false;  ///< Turned or scaled.
    Filter filter = Filter::nearest;
    std::string vertex;  ///< The stages of a shader of the user's, in the GLSL that limn and SFML both take.
    std::string fragment;
    int zoom = 1;  ///< Above 1 it is the tile map, which has contenders of its own.
};

[[nodiscard]] std::vector<Workload> workloads();

[[nodiscard]] Workload tilemap();

/// How far a sprite is from its place, and the page of text from its own.
[[nodiscard]] inline Vec2 wander(int index, int frame) {
    return {static_cast<float>((frame + index) % 16), static_cast<float>((frame + (index >> 4)) % 16)};
}
[[nodiscard]] inline Vec2 text_scroll(int frame) { return {static_cast<float>(frame % 16), 0}; }

/// Calls `draw` with each item, where it is in that frame.
template <class Draw>
void for_each_item(const Workload& workload, int frame, const Draw& draw) {
    int index = 0;
    for (Item item : workload.items) {
        const Vec2 offset = workload.text ? text_scroll(frame) : wander(index++, frame);
        item.place.origin.x += offset.x;
        item.place.origin.y += offset.y;
        draw(item);
    }
}

inline void save(const std::filesystem::path& path, std::string_view bytes) {
    if (const auto written = write_file(path, bytes); !written) throw std::runtime_error{written.error()};
}

/// What SFML has drawn to its window.
[[nodiscard]] Image window_picture();

[[nodiscard]] Turn turn_of_love(const Workload& workload);
/// A bare clear.
[[nodiscard]] std::unique_ptr<Contender> with_nothing(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_scene_file(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_limn(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sfml(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> tilemap_with_limn(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> tilemap_with_sfml(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sdl_opengl(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sdl_software(const Workload& workload);

}  // namespace limn::bench
