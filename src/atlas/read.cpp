#include "atlas/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "atlas/assemble.hpp"
#include "atlas/limits.hpp"
#include "atlas/readers.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace limn::atlas {
namespace {

namespace fs = std::filesystem;

enum class Format { unknown, gorilla, bmfont_text, bmfont_xml, bmfont_binary, json, face };

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

Format format_of(std::string_view bytes) {
    if (is_face(bytes)) return Format::face;
    if (bytes.starts_with("BMF")) return Format::bmfont_binary;
    auto text = trim(without_byte_order_mark(bytes));
    const Format otherwise = text.starts_with('{') ? Format::json : Format::unknown;
    if (text.starts_with('<')) return contains(text, "<font") ? Format::bmfont_xml : Format::unknown;
    while (!text.empty()) {
        const auto line = trim(take_line(text));
        if (line.starts_with("common") && contains(line, "lineHeight=")) return Format::bmfont_text;
        for (const std::string_view section : {"[texture]", "[font.", "[sprites]", "[sprite]"})
            if (equal_ignoring_case(line.substr(0, section.size()), section)) return Format::gorilla;
    }
    return otherwise;
}

/// Finds the images of one file.
struct Pages {
    const fs::path& file;
    Loader& loader;
    const ReadOptions& options;

    [[nodiscard]] std::optional<fs::path> find(const fs::path& named, std::string_view name) const {
        if (loader.exists(named)) return named;
        const auto folder = file.parent_path();
        std::vector<fs::path> places{folder / named.filename()};
        for (const auto& assets : options.asset_folders) places.push_back(resolve_path(assets, name));
        // Ogre projects keep atlases in scripts/ and images next door. Any other neighbour could hold a namesake.
        for (const char* neighbour : {"textures", "Textures", "images", "Images"})
            places.push_back(folder / ".." / neighbour / named.filename());
        const auto found = std::ranges::find_if(places, [&](const fs::path& place) { return loader.exists(place); });
        return found == places.end() ? std::nullopt : std::optional{*found};
    }

    Shared<Image> operator()(std::string_view name, Span span, OwnStem own_stem) const {
        const auto stem = fs::path{file}.replace_extension(".png");
        const auto named = name.empty() ? stem : resolve_path(file.parent_path(), name);
        if (const auto found = name.empty() ? std::nullopt : find(named, name)) return loader.image(*found, span);

        const auto problem = name.empty() ? "the file names no image" : fmt::format("cannot find the image '{}'", name);
        if (own_stem == OwnStem::allowed && loader.exists(stem)) {
            loader.report().warning("guessed-image", span,
                                    fmt::format("{}, so '{}' is used", problem, stem.filename().native()),
                                    "write that name in the file");
            return loader.image(stem, span);
        }
        if (options.needs_images) return loader.image(named, span);
        loader.report().warning("missing-file", span, problem, suggest_path(named));
        return Shared{Image{{1, 1}}};
    }
};

Atlas read_face(const fs::path& path, std::string_view bytes, const FaceOptions& options, Span span, Report& report) {
    auto atlas = rasterise(bytes, options).and_then([](Pieces pieces) { return assemble(std::move(pieces)); });
    if (atlas) return std::move(*atlas);
    report.error("bad-font", span, fmt::format("cannot use the font '{}': {}", path.native(), atlas.error()));
    return {};
}

Atlas read_any(const fs::path& path, Loader& loader, Span named_at, const ReadOptions& options) {
    const auto bytes = loader.bytes(path, named_at);
    if (!bytes) return {};
    auto& report = loader.report();
    const auto whole_file = [&] { return report.add_source(path, {}).start(); };
    if (is_face(*bytes))
        return read_face(path, *bytes, options.face, named_at.file == FileId::none ? whole_file() : named_at, report);
    if (bytes->size() > limits::description_bytes) {
        report.error("too-large", whole_file(),
                     fmt::format("an atlas file may hold at most {} MiB", limits::description_bytes >> 20));
        return {};
    }

    const PageLoader load = Pages{path, loader, options};
    const auto format = format_of(*bytes);
    if (format == Format::bmfont_binary) return read_bmfont_binary(*bytes, whole_file(), report, load);
    const Source* source = loader.text(path, named_at);
    if (!source) return {};
    if (format == Format::bmfont_xml) return read_bmfont_xml(*source, report, load);
    if (format == Format::json || (format == Format::unknown && extension_of(path) == ".json"))
        return read_json_sheet(*source, report, load);
    if (const auto text = trim(source->text); contains(text, "\r") && !contains(text, "\n")) {
        report.error("line-endings", source->start(), "the lines of this file end in a carriage return alone",
                     "save it with LF or CRLF line endings");
        return {};
    }
    if (format == Format::bmfont_text) return read_bmfont_text(*source, report, load);
    if (format == Format::gorilla || extension_of(path) == ".gorilla")
        return read_gorilla(*source, report, load, options.kerning_key);
    report.error("unknown-format", whole_file(), "this is not an atlas or a font that limn reads",
                 "use a .gorilla atlas, a BMFont file, TexturePacker or Aseprite JSON, or a TrueType or OpenType font; "
                 "in a scene, a plain picture is a texture");
    return {};
}

}  // namespace

bool is_face(std::string_view bytes) {
    constexpr std::array<std::string_view, 6> signatures{{{"\0\1\0\0", 4}, "OTTO", "true", "ttcf", "wOFF", "wOF2"}};
    return std::ranges::count(signatures, bytes.substr(0, 4)) > 0;
}

void check_overhang(const Region& region, const Shared<Image>& page, Span span, Report& report) {
    // A single pixel is what stands in for an image that is missing.
    if (!page || page->size.area() == 1 || region.width == 0 || region.height == 0) return;
    const auto [width, height] = page->size;
    if (region.x >= 0 && region.y >= 0 && region.x + region.width <= width && region.y + region.height <= height)
        return;
    report.warning("overhang", span,
                   fmt::format("the {}x{} rectangle at {}, {} overhangs the {}x{} image", region.width, region.height,
                               region.x, region.y, width, height),
                   "check the numbers; the image's edge is repeated to fill it");
}

std::optional<Atlas> read_atlas(const fs::path& path, Loader& loader, Span named_at, const ReadOptions& options) {
    const auto errors = loader.report().error_count();
    auto atlas = read_any(path, loader, named_at, options);
    if (loader.report().error_count() != errors) return std::nullopt;
    return atlas;
}

bool is_atlas(const fs::path& path) {
    constexpr std::array<std::string_view, 7> extensions{".gorilla", ".fnt", ".ttf", ".otf", ".ttc", ".woff", ".woff2"};
    if (std::ranges::count(extensions, extension_of(path)) > 0) return true;
    const auto bytes = read_file(path).value_or("");
    const auto format = format_of(bytes);
    return format == Format::json ? contains(bytes, "\"frames\"") : format != Format::unknown;
}

}  // namespace limn::atlas
