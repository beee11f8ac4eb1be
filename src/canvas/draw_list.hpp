#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/shared.hpp"
#include "limn/canvas.hpp"

namespace limn::canvas {

/// A place in `DrawList::images`. The first has no image and stands for plain colour.
enum class ImageId : std::uint32_t { none };

/// Convex, and a parallelogram if it shows an image.
struct Quad {
    std::array<Vec2, 4> corners;  ///< Where the source's top left, top right, bottom right and bottom left land.
    Rect source{0, 0, 1, 1};      ///< In texels. None outside it is ever read.
    Rgba color = opaque_white;
    ImageId image = ImageId::none;
};

/// A corner of a triangle. The three share a source and an image.
struct Vertex {
    Vec2 at;
    Vec2 texel;
    Rect source{0, 0, 1, 1};
    Rgba color = opaque_white;
    ImageId image = ImageId::none;
};

enum class Shape : std::uint8_t { quads, triangles };

struct State {
    int layer = 0;
    Blend blend = Blend::normal;
    Filter filter = Filter::nearest;

    bool operator==(const State&) const = default;
};

/// Consecutive quads, or vertices, of one state.
struct Run {
    State state;
    Shape shape = Shape::quads;
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const Run&) const = default;
};

/// What a `Canvas` records: plain data that keeps its images alive.
class DrawList {
public:
    /// Keeps the memory.
    void clear();

    [[nodiscard]] ImageId id_of(const Shared<Image>& image) {
        if (this->image(latest_).get() != image.get()) latest_ = look_up(image);
        return latest_;
    }
    void add(const Quad& quad, State state = {}) {
        ++run_for(state, Shape::quads, quads_.size()).count;
        quads_.emplace_back() = quad;  // Unlike push_back, lets the caller build it in place.
    }
    void add(const Vertex& a, const Vertex& b, const Vertex& c, State state = {});

    [[nodiscard]] bool empty() const { return runs_.empty(); }
    /// In drawing order: by layer, then as recorded.
    [[nodiscard]] std::vector<Run> runs() const;
    [[nodiscard]] std::span<const Quad> quads() const { return quads_; }
    [[nodiscard]] std::span<const Quad> quads(const Run& run) const { return quads().subspan(run.first, run.count); }
    [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
    [[nodiscard]] std::span<const Shared<Image>> images() const { return images_; }
    [[nodiscard]] const Shared<Image>& image(ImageId id) const { return images_[static_cast<std::size_t>(id)]; }

private:
    Run& run_for(State state, Shape shape, std::size_t next) {
        if (runs_.empty() || runs_.back().state != state || runs_.back().shape != shape)
            runs_.push_back({state, shape, static_cast<std::uint32_t>(next)});
        return runs_.back();
    }
    ImageId look_up(const Shared<Image>& image);

    std::vector<Run> runs_;
    std::vector<Quad> quads_;
    std::vector<Vertex> vertices_;
    std::vector<Shared<Image>> images_{1};
    std::unordered_map<const Image*, ImageId> ids_;  ///< Of all but the first image.
    ImageId latest_ = ImageId::none;
};

/// Clockwise from the top left.
[[nodiscard]] inline std::array<Vec2, 4> corners_of(Rect box, const Affine& transform = {}) {
    const float right = box.x + box.width;
    const float bottom = box.y + box.height;
    return {transform({box.x, box.y}), transform({right, box.y}), transform({right, bottom}),
            transform({box.x, bottom})};
}

[[nodiscard]] std::array<Vertex, 4> vertices_of(const Quad& quad);

}  // namespace limn::canvas
