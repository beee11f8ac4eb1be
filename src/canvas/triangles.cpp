#include "canvas/triangles.hpp"

namespace limn::canvas {
namespace {

void append(std::span<const Vertex> corners, const Run& run, const DrawList& list, float mark, Triangles& out) {
    const auto& image = list.image(corners[0].image);
    if (out.runs.empty() || out.runs.back().image.get() != image.get() || out.runs.back().state != run.state ||
        out.runs.back().shape != run.shape)
        out.runs.push_back({image, run.state, run.shape, out.vertices.size()});
    out.runs.back().count += corners.size();

    const Size size = image ? image->size : Size{1, 1};
    const auto unit = [](float channel) { return channel / 255; };
    for (const auto& [at, texel, source, color, id] : corners)
        out.vertices.push_back(
            {at,
             {texel.x / static_cast<float>(size.width), 1 - texel.y / static_cast<float>(size.height)},
             {unit(color.r), unit(color.g), unit(color.b), unit(color.a)},
             mark});
}

}  // namespace

void expand(const DrawList& list, float mark, Triangles& out) {
    for (const Run& run : list.runs()) {
        if (run.shape == Shape::quads)
            for (const Quad& quad : list.quads(run)) append(vertices_of(quad), run, list, mark, out);
        else
            for (std::size_t first = run.first; first < run.first + run.count; first += 3)
                append(list.vertices().subspan(first, 3), run, list, mark, out);
    }
}

}  // namespace limn::canvas
