#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "color/color.hpp"
#include "core/keyword.hpp"

namespace limn::color {

/// Any positive number. Zero stands for none.
using ChannelId = int;
using GroupId = int;

namespace id {
constexpr ChannelId bg = 1000, g1 = 1001, line = 1002, line_3d = 1003, obj = 1004, p1 = 1005, p2 = 1006, lbg = 1007,
                    g2 = 1009, black = 1010, white = 1011, lighter = 1012, mg = 1013, mg2 = 1014;
}  // namespace id

inline constexpr Keyword<ChannelId> special_channels[] = {
    {"BG", id::bg},       {"G1", id::g1},           {"LINE", id::line}, {"3DL", id::line_3d}, {"OBJ", id::obj},
    {"P1", id::p1},       {"P2", id::p2},           {"LBG", id::lbg},   {"G2", id::g2},       {"BLACK", id::black},
    {"WHITE", id::white}, {"LIGHTER", id::lighter}, {"MG", id::mg},     {"MG2", id::mg2}};

inline constexpr Keyword<LbgFormula> lbg_formulas[] = {{"doc", LbgFormula::doc}, {"game", LbgFormula::game}};

enum class Player { none, p1, p2 };

/// Where a channel's colour comes from: `copy` if there is one, else `player`, else `rgb`.
struct Definition {
    Rgb rgb;
    double opacity = 1;
    Player player = Player::none;
    ChannelId copy = 0;
    Hsv hsv;  ///< Adjusts the copy.
    bool copy_opacity = false;

    bool operator==(const Definition&) const = default;
};

struct Channel {
    ChannelId id = 0;
    Definition definition;
    bool blending = false;

    bool operator==(const Channel&) const = default;
};

/// Gives a channel a new definition, and fades to it. Times are in seconds.
struct Trigger {
    ChannelId channel = 0;
    double at = 0;
    double duration = 0;
    Definition definition;
    std::optional<bool> blending;  ///< Empty leaves it as it was.

    bool operator==(const Trigger&) const = default;
};

/// The colours of an object that a group's pulse reaches.
enum class Parts { both, main, detail };

/// Lays a passing colour over a channel or a group.
struct Pulse {
    int target = 0;  ///< A group if `on_group`, else a channel.
    bool on_group = false;
    double at = 0;
    double fade_in = 0;
    double hold = 0;
    double fade_out = 0;
    Rgb rgb;                 ///< The goal, unless there is an `hsv`.
    std::optional<Hsv> hsv;  ///< Makes the goal by adjusting `source`, or without one the colour beneath.
    ChannelId source = 0;
    Parts parts = Parts::both;
    bool exclusive = false;  ///< Ends all earlier pulses on the target.

    bool operator==(const Pulse&) const = default;
};

/// A set of channels and their timeline, as a level or a scene states it.
struct Description {
    std::vector<Channel> channels;  ///< The last one with an id wins.
    std::vector<Trigger> triggers;  ///< In any order; those with one time act in this order. So do pulses.
    std::vector<Pulse> pulses;
    Rgb p1{125, 255, 0};
    Rgb p2{0, 255, 255};
    LbgFormula lbg = LbgFormula::doc;
    std::optional<double> loop;  ///< Seconds after which the timeline starts again.

    bool operator==(const Description&) const = default;
};

/// A positive number, or a special name in any case.
[[nodiscard]] std::optional<ChannelId> parse_channel(std::string_view text);
/// The special name, else the number.
[[nodiscard]] std::string channel_name(ChannelId channel);
/// P1, P2, LBG, BLACK, WHITE and LIGHTER, on which definitions and colour triggers have no effect.
[[nodiscard]] bool is_computed(ChannelId channel);
/// What a channel is when nothing defines it.
[[nodiscard]] Channel default_channel(ChannelId channel);

}  // namespace limn::color
