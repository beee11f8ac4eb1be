#include "atlas/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "atlas/assemble.hpp"
#include "atlas/limits.hpp"
#include "atlas/readers.hpp"
#include "core/files.hpp"
#include "core/image_file.hpp"

namespace limn::atlas {
namespace {

namespace fs = std::filesystem;

constexpr int numbers_per_face = 1'000;

std::string without(std::string name, std::string_view forbidden) {
    const auto bad = [&](char c) { return (c >= 0 && c < ' ') || forbidden.find(c) != std::string_view::npos; };
    std::ranges::replace_if(name, bad, '_');
    return name;
}

/// Blanks part values, `#` and a leading `@` start comments, `[` a section, and `%` would end a markup tag.
std::string sprite_name(const std::string& stem) {
    return without(stem.substr(0, 1), " #%@[") + without(stem.substr(1), " #%");
}

class Gatherer {
public:
    Gatherer(const FaceOptions& options, Loader& loader) : options_{options}, loader_{loader} {}

    void add(const fs::path& file) {
        const auto bytes = loader_.bytes(file);
        if (!bytes) return;
        if (is_face(*bytes))
            add_face(file, *bytes);
        else if (auto image = loader_.image(file))
            add_image(file, std::move(image));
    }

    Pieces pieces;

private:
    void add_face(const fs::path& file, std::string_view bytes) {
        auto face = rasterise(bytes, options_);
        if (face && pieces.fonts.size() + face->fonts.size() > limits::fonts)
            face = failure(fmt::format("an atlas may hold {} fonts", limits::fonts));
        if (!face)
            return loader_.report().add(
                {.code = "bad-font", .file = file, .message = "cannot use this font: " + face.error()});
        for (auto& [size, font] : face->fonts) {
            font.desc.stand_in.reset();
            pieces.fonts[faces_ * numbers_per_face + size] = std::move(font);
        }
        ++faces_;
    }

    void add_image(const fs::path& file, Shared<Image> image) {
        const auto name = sprite_name(file.stem());
        const auto [owner, is_new] = owners_.try_emplace(name, file);
        if (!is_new)
            return loader_.report().add(
                {.code = "duplicate-name",
                 .file = file,
                 .message = fmt::format("the sprite name '{}' is taken by '{}'", name, owner->second.native()),
                 .help = "rename one of the files"});
        if (name != file.stem())
            loader_.report().add({.severity = Severity::warning,
                                  .code = "renamed-sprite",
                                  .file = file,
                                  .message = fmt::format("the sprite is named '{}'", name),
                                  .help = "a name cannot hold a blank, '#' or '%', or start with '@' or '['"});
        pieces.sprites.push_back({name, std::move(image)});
    }

    const FaceOptions& options_;
    Loader& loader_;
    std::map<std::string, fs::path> owners_;
    int faces_ = 0;
};

std::string to_text(const Region& region) {
    return fmt::format("{} {} {} {}", region.x, region.y, region.width, region.height);
}

void write_font(const FontDesc& font, KerningVote& vote, std::string& text) {
    const auto out = std::back_inserter(text);
    const auto& metrics = font.metrics;
    fmt::format_to(out, "lineheight {}\nspacelength {}\nletterspacing {}\nmonowidth {}\nbaseline {}\n",
                   metrics.line_height, metrics.space_width, metrics.letter_spacing, metrics.mono_width,
                   metrics.baseline);
    if (!font.glyphs.empty())
        fmt::format_to(out, "range {} {}\n", std::uint32_t{font.glyphs.front().code},
                       std::uint32_t{font.glyphs.back().code});
    for (const auto& glyph : font.glyphs) {
        const std::uint32_t code = glyph.code;
        fmt::format_to(out, "glyph_{} {} {}\n", code, to_text(glyph.region), glyph.advance);
        if (glyph.top != 0) fmt::format_to(out, "verticaloffset_{} {}\n", code, glyph.top);
        if (glyph.left != 0) fmt::format_to(out, "horizontaloffset_{} {}\n", code, glyph.left);
    }

    // Pairs that are mostly small letter, then capital, would be read the other way round. These lines outvote them
    // and move nothing: a real pair for "Aa" comes later and wins.
    for (const auto& pair : font.pairs) vote.count(pair.right, pair.left);
    for (; vote.winner() != KerningKey::right; vote.count('a', 'A')) text += "kerning_97 65 0\n";
    for (const auto& pair : font.pairs)
        fmt::format_to(out, "kerning_{} {} {}\n", std::uint32_t{pair.right}, std::uint32_t{pair.left}, pair.amount);
}

fs::path image_path_for(const fs::path& atlas) {
    const std::string name = atlas.stem().native() + ".png";
    return atlas.parent_path() / (without(name.substr(0, 1), " #~\\") + without(name.substr(1), "#~\\"));
}

std::string to_gorilla(const Atlas& atlas, std::string_view image_name) {
    auto text = fmt::format("[Texture]\nfile {}\n", image_name);
    if (atlas.white_pixel) text += fmt::format("whitepixel {} {}\n", atlas.white_pixel->x, atlas.white_pixel->y);
    KerningVote vote;
    for (const auto& [number, font] : atlas.fonts) {
        text += fmt::format("\n[Font.{}]\n", number);
        write_font(font.desc(), vote, text);
    }
    if (!atlas.sprites.empty()) text += "\n[Sprites]\n";
    for (const auto& sprite : atlas.sprites) text += fmt::format("{} {}\n", sprite.name, to_text(sprite.region));
    return text;
}

}  // namespace

std::optional<Atlas> pack(std::span<const fs::path> files, const FaceOptions& options, Loader& loader) {
    const auto errors = loader.report().error_count();
    Gatherer gatherer{options, loader};
    for (const auto& file : files) gatherer.add(file);
    if (loader.report().error_count() != errors) return std::nullopt;

    auto atlas = assemble(std::move(gatherer.pieces));
    if (atlas) return std::move(*atlas);
    loader.report().add(
        {.code = "too-large", .message = atlas.error(), .help = "share the files among several atlases"});
    return std::nullopt;
}

Result<> write_gorilla(const Atlas& atlas, const fs::path& path, std::span<const fs::path> sources) {
    const auto image = image_path_for(path);
    std::error_code ignored;
    for (const auto& source : sources)
        if (fs::equivalent(source, image, ignored) || fs::equivalent(source, path, ignored))
            return failure(fmt::format("it would replace '{}', which is being packed", source.native()));
    if (image == path) return failure("that name is needed for its image");
    if (fs::is_directory(path, ignored)) return failure("it is a folder");
    if (fs::is_regular_file(fs::symlink_status(image, ignored)) &&
        read_file(path).value_or("").find(image.filename().native()) == std::string::npos)
        return failure(
            fmt::format("it would replace '{}', which is not the image of an atlas of this name", image.native()));
    const auto text = to_gorilla(atlas, image.filename().native());
    if (text.size() > limits::description_bytes) return failure("it would be too large to read back");

    return write_file(image, encode_png(*atlas.pages.front(), Channels::rgba)).and_then([&] {
        return write_file(path, text);
    });
}

}  // namespace limn::atlas
