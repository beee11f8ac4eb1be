#include "canvas/compositor.hpp"

#include <cstring>

namespace limn::canvas {
namespace {

struct Survey {
    std::uint8_t least_alpha = 255;
    ImageId last_image = ImageId::none;
};

Survey survey(std::span<const Quad> quads) {
    Survey found;
    for (const Quad& quad : quads)
        found = {std::min(found.least_alpha, quad.color.a), std::max(found.last_image, quad.image)};
    return found;
}

}  // namespace

bool Compositor::Layer::shows(const DrawList& list, const Run& run) const {
    return filter == run.state.filter && quads.size() == run.count &&
           std::memcmp(quads.data(), list.quads(run).data(), list.quads(run).size_bytes()) == 0 &&
           std::ranges::equal(images, list.images().first(images.size()), {}, &Shared<Image>::get, &Shared<Image>::get);
}

// Whether a run gets a sheet rests on the run alone, never on earlier frames, because a sheet rounds a little
// differently.
const Compositor::Layer* Compositor::layer_of(const DrawList& list, const Run& run) {
    // Drawing a sheet costs about as much as one small quad for each 256 of its pixels.
    if (run.count < std::max<std::size_t>(1'024, view_.limit.size().area() / 256)) return nullptr;
    for (Layer& layer : layers_) {
        if (layer.view == view_ && layer.shows(list, run)) {
            layer.used = true;
            return &layer;
        }
    }
    const auto quads = list.quads(run);
    const Survey found = survey(quads);
    if (found.least_alpha < 64) return nullptr;  // Piles of faint colour come out differently over nothing.
    layer_bands_.reset(view_);
    if (layer_bands_.add(quads, run.state, list, sheets_) < quads.size()) return nullptr;

    Layer& layer = layers_.emplace_back(
        Layer{view_, run.state.filter, {quads.begin(), quads.end()}, {}, Sheet{view_.limit.size()}, {}, true});
    layer_bands_.draw(layer.sheet);
    for (const Band& band : layer_bands_.bands()) layer.dirty.push_back(band.dirty);
    layer.images.assign(list.images().begin(), list.images().begin() + static_cast<int>(found.last_image) + 1);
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

}  // namespace limn::canvas
