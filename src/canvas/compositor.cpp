#include "canvas/compositor.hpp"

#include <cstring>

namespace limn::canvas {
namespace {

/// Drawing a sheet costs about as much as one small quad for each 256 of its pixels. The answer rests on the run
/// alone, never on earlier frames, because a sheet rounds a little differently.
bool merits_a_sheet(std::span<const Quad> quads, const View& view) {
    // Piles of faint colour come out differently over a transparent sheet.
    return quads.size() >= std::max<std::size_t>(1'024, view.limit.size().area() / 256) &&
           std::ranges::all_of(quads, [](const Quad& quad) { return quad.color.a >= 64; });
}

}  // namespace

bool Compositor::Layer::shows(const DrawList& list, const Run& run) const {
    return filter == run.state.filter && quads.size() == run.count &&
           std::memcmp(quads.data(), list.quads(run).data(), list.quads(run).size_bytes()) == 0 &&
           std::ranges::all_of(images,
                               [&](const auto& held) { return list.image(held.first).get() == held.second.get(); });
}

const Compositor::Layer* Compositor::layer_of(const DrawList& list, const Run& run) {
    for (Layer& layer : layers_) {
        if (layer.view == view_ && layer.shows(list, run)) {
            layer.used = true;
            return &layer;
        }
    }
    const auto quads = list.quads(run);
    if (!merits_a_sheet(quads, view_)) return nullptr;
    layer_bands_.reset(view_);
    if (layer_bands_.add(quads, run.state, list, sheets_) < quads.size()) return nullptr;

    Layer& layer = layers_.emplace_back(
        Layer{view_, run.state.filter, {quads.begin(), quads.end()}, {}, Sheet{view_.limit.size()}, {}, true});
    layer_bands_.draw(layer.sheet);
    for (const Band& band : layer_bands_.bands()) layer.dirty.push_back(band.dirty);
    std::vector<char> seen(list.images().size());
    for (const Quad& quad : quads)
        if (std::exchange(seen[static_cast<std::size_t>(quad.image)], 1) == 0)
            layer.images.emplace_back(quad.image, list.image(quad.image));
    return &layer;
}

void Compositor::reset(const View& view) {
    view_ = view;
    bands_.reset(view);
}

std::size_t Compositor::add(const DrawList& list, const Run& run, std::size_t skip) {
    if (run.shape != Shape::quads) return 0;
    const Layer* layer = skip == 0 && run.state.blend == Blend::normal ? layer_of(list, run) : nullptr;
    if (layer == nullptr) return bands_.add(list.quads(run).subspan(skip), run.state, list, sheets_);
    for (const Box& box : layer->dirty) bands_.add(layer->sheet, box);
    return run.count;
}

void Compositor::end_frame() {
    sheets_.end_frame();
    layers_.remove_if([](Layer& layer) { return !std::exchange(layer.used, false); });
}

std::optional<Image> composite(const DrawList& list, Size size, Rgba background, const Affine& to_pixels) {
    Compositor compositor;
    compositor.reset({to_pixels, {0, 0, size.width, size.height}});
    for (const Run& run : list.runs())
        if (compositor.add(list, run) < run.count) return std::nullopt;
    Sheet sheet{size};
    std::ranges::fill(sheet.pixels, to_bgra(background));
    compositor.taken().draw(sheet);

    Image image{size};
    std::ranges::transform(std::span{sheet.pixels}.first(size.area()), image.pixels.begin(), [](Bgra color) {
        const auto byte = [color](int index) { return static_cast<std::uint8_t>(color >> (8 * index)); };
        return Rgba{byte(2), byte(1), byte(0), byte(3)};
    });
    return image;
}

}  // namespace limn::canvas
