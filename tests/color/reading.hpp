#pragma once

#include <string>

#include "color/read.hpp"
#include "color/timeline.hpp"
#include "support/support.hpp"

namespace limn::color {

struct Reading {
    std::optional<Level> level;
    Diagnostics diagnostics;
};

inline Reading read(const std::string& text) {
    Report report;
    const auto& source = report.add_source("level.txt", text);
    auto level = read_colors(report, source, source.text);
    return {std::move(level), report.diagnostics()};
}

inline Description described(const std::string& text) { return read(text).level.value().colors; }

/// Opaque, whatever the colour's opacity.
inline Rgba bytes(const Color& color) { return to_rgba({color.rgb}); }

inline Rgba shown(const Description& description, ChannelId channel, double time = 0) {
    return bytes(Timeline{description}.at(time).channel(channel));
}

}  // namespace limn::color
