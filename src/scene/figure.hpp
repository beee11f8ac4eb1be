#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "atlas/layout.hpp"
#include "limn/canvas.hpp"
#include "scene/paint.hpp"

namespace limn::world {
struct GameData;
}

/// What is drawn on a canvas. Each is laid out in pixels from its entity's origin, with y growing downwards.
namespace limn::scene {

struct AtlasDesc {
    std::string id;
    Shared<atlas::Atlas> atlas;
    Filter filter = Filter::nearest;
    std::array<std::optional<Paint>, 10> palette{};  ///< Replaces the atlas's own colours.

    bool operator==(const AtlasDesc&) const = default;
};

struct WorldDesc {
    std::string id;
    Shared<world::GameData> data;
    std::string map;         ///< To start on; empty for the title.
    bool whole_map = false;  ///< Shows that map from edge to edge, with nobody playing.
    bool events = true;      ///< On a whole map.
    bool overlay = false;
    std::vector<std::pair<std::string, Paint>> colors;

    bool operator==(const WorldDesc& other) const;
};

/// Text, then perhaps a value that changes.
struct TextPart {
    enum class Live { nothing, time, frame };

    std::string text;
    Live live = Live::nothing;
    int decimals = 2;

    bool operator==(const TextPart&) const = default;
};

struct TextFigure {
    Index atlas = none;  ///< None is the built-in font.
    std::vector<TextPart> parts;
    atlas::TextStyle style;
    Paint color;
    std::optional<Paint> background;
    float reveal_rate = 0;  ///< Characters a second; 0 shows all at once.
    float reveal_start = 0;

    bool operator==(const TextFigure&) const = default;
};

struct SpriteRef {
    Index atlas = none;
    int sprite = 0;

    bool operator==(const SpriteRef&) const = default;
};

struct SpriteFigure {
    SpriteRef still;
    int animation = -1;
    float speed = 1;
    int detail = -1;  ///< A second sprite, drawn over it in the detail colour.
    std::optional<Vec2> size;
    Vec2 pivot;  ///< The point that lies on the origin, as shares of the size.
    Flip flip = Flip::none;
    Paint color;

    bool operator==(const SpriteFigure&) const = default;
};

struct Shape {
    enum class Kind { rectangle, polygon, lines };

    Kind kind = Kind::rectangle;
    Rect box{0, 0, 100, 100};
    Polygon polygon;  ///< Its place and form only.
    std::vector<Vec2> points;
    bool closed = false;
    float thickness = 1;
    std::array<Paint, 4> colors{};  ///< Clockwise from the top left; with a gradient, its two ends.
    std::optional<Gradient> gradient;
    float border = 0;
    std::array<Paint, 4> border_colors{};  ///< Clockwise from the top.
    SpriteRef sprite;
    Vec2 part{1, 1};

    bool operator==(const Shape&) const = default;
};

struct ShapeFigure {
    std::vector<Shape> shapes;

    bool operator==(const ShapeFigure&) const = default;
};

struct WorldFigure {
    Index world = none;

    bool operator==(const WorldFigure&) const = default;
};

/// Whatever the entity's logics draw.
struct LogicFigure {
    bool operator==(const LogicFigure&) const = default;
};

struct FigureDesc {
    Index entity = 0;
    std::variant<SpriteFigure, TextFigure, ShapeFigure, WorldFigure, LogicFigure> content;

    bool operator==(const FigureDesc&) const = default;
};

}  // namespace limn::scene
