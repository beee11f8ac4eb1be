#pragma once

#include <list>

#include "canvas/bands.hpp"

namespace limn::canvas {

/// Draws quads on the processor, as GL would. A long run is drawn to a sheet of its own, which serves again for as
/// long as the run is unchanged.
class Compositor {
public:
    explicit Compositor(Rasterizer rasterize = rasterizers()[0]) : bands_{rasterize}, layer_bands_{rasterize} {}

    /// Forgets the quads taken so far.
    void reset(const View& view);
    /// Takes the quads of a run, less its first `skip`, up to the first that only GL can draw, and says how many.
    std::size_t add(const DrawList& list, const Run& run, std::size_t skip = 0);
    [[nodiscard]] const Bands& taken() const { return bands_; }

    /// Lets go of what is no longer drawn.
    void end_frame();

private:
    struct Layer {
        View view;
        Filter filter = Filter::nearest;
        std::vector<Quad> quads;
        std::vector<Shared<Image>> images;  ///< The list's, up to the last that the quads show.
        Sheet sheet;
        std::vector<Box> dirty;
        bool used = false;

        [[nodiscard]] bool shows(const DrawList& list, const Run& run) const;
    };
    const Layer* layer_of(const DrawList& list, const Run& run);

    View view_;
    Sheets sheets_;
    Bands bands_;
    Bands layer_bands_;
    std::list<Layer> layers_;
};

}  // namespace limn::canvas
