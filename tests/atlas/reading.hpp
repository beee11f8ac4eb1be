#pragma once

#include <sstream>

#include "atlas/layout.hpp"
#include "atlas/read.hpp"
#include "support/support.hpp"

namespace limn::atlas {

constexpr Rgba white{255, 255, 255, 255};

struct Reading {
    std::optional<Atlas> atlas;
    Diagnostics diagnostics;

    [[nodiscard]] std::string places() const { return test::places_of(diagnostics); }
};

inline Reading read(const std::filesystem::path& path, const ReadOptions& options = {}) {
    Report report;
    Loader loader{report};
    auto atlas = read_atlas(path, loader, {}, options);
    return {std::move(atlas), report.diagnostics()};
}

/// Reads `bytes` from a file with no telling extension, beside a white 64 by 64 `sheet.png`.
inline Reading read_text(std::string_view bytes, const ReadOptions& options = {}) {
    const test::Folder folder;
    folder.write("sheet.png", Image{{64, 64}, white});
    return read(folder.write("sheet.txt", bytes), options);
}

/// "A@x,y" for each quad, with `*` for a sprite and "/n" for a colour other than 0, then the measured size.
inline std::string shown(const Layout& layout) {
    std::ostringstream out;
    for (const auto& quad : layout.quads) {
        out << (quad.is_sprite ? '*' : quad.code < 128 ? static_cast<char>(quad.code) : '?');
        out << '@' << quad.x << ',' << quad.y << (quad.color == 0 ? "" : "/" + std::to_string(quad.color)) << ' ';
    }
    out << layout.width << 'x' << layout.height;
    return out.str();
}

}  // namespace limn::atlas
