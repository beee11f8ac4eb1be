#pragma once

#include <string>
#include <unordered_map>

#include "stage/actors.hpp"
#include "stage/worlds.hpp"

namespace limn::stage {

/// Draws the figures of one scene onto canvases.
class Figures {
public:
    struct Context {
        const scene::Project& project;
        const Colors& colors;
        const Worlds& worlds;
        Actors& actors;
        Frame& frame;
        bool overlay = false;
    };

    /// `place` takes the figure's pixels to the list's coordinates.
    void draw(const Context& context, const scene::FigureDesc& figure, const Tint& tint, const Affine& place,
              canvas::DrawList& list);

private:
    struct LaidOut {
        std::optional<std::string> text;
        atlas::Layout layout;
    };

    void draw_text(const Context& context, const scene::TextFigure& text, const Canvas& canvas);

    std::unordered_map<const scene::TextFigure*, LaidOut> texts_;
};

/// Whether time alone changes how a figure looks.
[[nodiscard]] bool is_animated(const scene::FigureDesc& figure);

}  // namespace limn::stage
