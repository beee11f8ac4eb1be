#include "atlas/readers.hpp"
#include "core/image_file.hpp"

namespace limn::embedded {
extern const std::string_view builtin_font_text;
extern const std::string_view builtin_font_image;
}  // namespace limn::embedded

namespace limn::atlas {
namespace {

Atlas read_builtin_font() {
    Report report;
    const auto load = [](std::string_view, Span, OwnStem) {
        return Shared{*decode_image(embedded::builtin_font_image)};
    };
    const auto& source = report.add_source("builtin.gorilla", std::string{embedded::builtin_font_text});
    auto atlas = read_gorilla(source, report, load, KerningKey::right);

    // A character that the font lacks should show, which a .gorilla file cannot ask for.
    auto& font = atlas.fonts.begin()->second;
    font = Font{{.metrics = font.metrics(),
                 .glyphs = font.desc().glyphs,
                 .pairs = font.desc().pairs,
                 .stand_in = *font.glyph(U'\uFFFD')}};
    return atlas;
}

}  // namespace

const Atlas& builtin_font() {
    static const Atlas atlas = read_builtin_font();
    return atlas;
}

}  // namespace limn::atlas
