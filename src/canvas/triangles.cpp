#include "canvas/triangles.hpp"

namespace limn::canvas {
namespace {

void append(const Vertex& vertex, State state, const DrawList& list, float mark, Triangles& out) {
    const auto& image = list.image(vertex.image);
    if (out.runs.empty() || out.runs.back().image.get() != image.get() || out.runs.back().state != state)
        out.runs.push_back({image, state, out.vertices.size()});
    ++out.runs.back().count;

    const Size size = image ? image->size : Size{1, 1};
    const auto unit = [](float channel) { return channel / 255; };
    const Rgba color = vertex.color;
    out.vertices.push_back(
        {vertex.at,
         {vertex.texel.x / static_cast<float>(size.width), vertex.texel.y / static_cast<float>(size.height)},
         {unit(color.r), unit(color.g), unit(color.b), unit(color.a)},
         mark});
}

}  // namespace

void expand(const DrawList& list, float mark, Triangles& out) {
    for (const Run& run : list.runs()) {
        if (run.shape == Shape::triangles) {
            for (const Vertex& vertex : list.vertices().subspan(run.first, run.count))
                append(vertex, run.state, list, mark, out);
            continue;
        }
        for (const Quad& quad : list.quads(run)) {
            const auto corners = vertices_of(quad);
            for (const std::size_t corner : {0, 1, 3, 1, 2, 3}) append(corners[corner], run.state, list, mark, out);
        }
    }
}

}  // namespace limn::canvas
