#include "canvas/draw_list.hpp"

#include <algorithm>

namespace limn::canvas {

void DrawList::clear() {
    runs_.clear();
    quads_.clear();
    vertices_.clear();
    images_.resize(1);
    ids_.clear();
    latest_ = ImageId::none;
}

ImageId DrawList::look_up(const Shared<Image>& image) {
    if (!image) return ImageId::none;
    // Most lists have one image, and there may be a list for each of thousands of entities.
    const auto next = static_cast<ImageId>(images_.size());
    if (images_.size() > 1 && images_[1].get() == image.get()) return ImageId{1};
    const ImageId id = images_.size() == 1 ? next : ids_.try_emplace(image.get(), next).first->second;
    if (id == next) images_.push_back(image);
    return id;
}

void DrawList::add(const Vertex& a, const Vertex& b, const Vertex& c, State state) {
    run_for(state, Shape::triangles, vertices_.size()).count += 3;
    vertices_.insert(vertices_.end(), {a, b, c});
}

std::vector<Run> DrawList::runs() const {
    auto sorted = runs_;
    if (sorted.size() > 1) std::ranges::stable_sort(sorted, {}, [](const Run& run) { return run.state.layer; });
    return sorted;
}

std::array<Vertex, 4> vertices_of(const Quad& quad) {
    const auto texels = corners_of(quad.source);
    std::array<Vertex, 4> vertices;
    for (std::size_t i = 0; i < vertices.size(); ++i)
        vertices[i] = {quad.corners[i], texels[i], quad.source, quad.color, quad.image};
    return vertices;
}

}  // namespace limn::canvas
