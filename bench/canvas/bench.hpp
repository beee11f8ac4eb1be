#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/shared.hpp"
#include "limn/canvas.hpp"

namespace limn::bench {

constexpr Size screen{1280, 720};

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
    bool text = false;  ///< The items stand still, and so may be prepared once, while the whole page moves.
    /// The share of pixels that may differ from limn's: libraries round a texel's edge each in their own way.
    double slack = 0;
    bool tilemap = false;  ///< It has no items, and contenders of its own.
};

[[nodiscard]] std::vector<Workload> workloads();

/// What to draw in one frame.
struct Frame {
    std::vector<Item> items;
    Vec2 scroll;
};

[[nodiscard]] Frame frame_of(const Workload& workload, int number);

/// What SFML has drawn to its window.
[[nodiscard]] Image window_picture();

/// One library, set up for one workload.
class Contender {
public:
    virtual ~Contender() = default;

    /// Draws the scene, then the frame, and waits until the pixels are there.
    virtual void draw(const Frame& frame) = 0;
    [[nodiscard]] virtual Image picture() = 0;
};

[[nodiscard]] std::unique_ptr<Contender> with_limn(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sfml(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> tilemap_with_limn(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> tilemap_with_sfml(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sdl_opengl(const Workload& workload);
[[nodiscard]] std::unique_ptr<Contender> with_sdl_software(const Workload& workload);

}  // namespace limn::bench
