#include "atlas/pack.hpp"

#include <algorithm>
#include <memory>

#include "atlas/limits.hpp"
#include "cli/options.hpp"
#include "cli/print.hpp"
#include "core/files.hpp"

namespace limn::cli {
namespace {

struct Arguments {
    std::vector<std::string> files;
    std::filesystem::path output;
    std::vector<int> sizes;
    std::string characters;
};

Exit pack(const Arguments& arguments) {
    if (extension_of(arguments.output) != ".gorilla") return wrong_usage("the output's name must end in .gorilla");
    atlas::FaceOptions face{.characters = arguments.characters};
    if (!arguments.sizes.empty()) face.sizes = arguments.sizes;
    const std::vector<std::filesystem::path> files{arguments.files.begin(), arguments.files.end()};

    Report found;
    Loader loader{found};
    const auto packed = atlas::pack(files, face, loader);
    if (report(found.diagnostics()) != Exit::done || !packed) return Exit::failed;
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(arguments.output.parent_path(), reported_by_the_write);
    if (const auto written = atlas::write_gorilla(*packed, arguments.output, files); !written)
        return fail(fmt::format("cannot write '{}': {}", arguments.output.native(), written.error()));
    const Size page = packed->pages.front()->size;
    note(fmt::format("wrote {}: {}x{} pixels, sprites: {}, fonts: {}", arguments.output.native(), page.width,
                     page.height, packed->sprites.size(), packed->fonts.size()));
    return Exit::done;
}

}  // namespace

Command pack_command() {
    const auto arguments = std::make_shared<Arguments>();
    const auto size = [arguments](const std::string& given) {
        return number_in(given, 1, atlas::limits::font_size).map([&](int pixels) {
            if (std::ranges::count(arguments->sizes, pixels) == 0) arguments->sizes.push_back(pixels);
        });
    };
    const std::vector<Option> options{
        paths("Images, and TrueType or OpenType faces", arguments->files),
        required(text("-o,--output", "OUT", "A .gorilla file; its image goes beside it", arguments->output)),
        repeated({"--size", "N", "Make a font of N pixels from each face; the default is 16", size}),
        text("--characters", "TEXT", "Characters wanted besides the common ones", arguments->characters)};
    return {"pack", "Put images and fonts into one atlas", options, [arguments] { return pack(*arguments); }};
}

}  // namespace limn::cli
