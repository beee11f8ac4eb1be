// Times the export of a PNG sequence against the same drawing saved through libpng at its defaults.
// Usage: bench_export [FRAMES]. Times are for one frame.
#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cstdio>

#include "core/files.hpp"
#include "core/image_file.hpp"
#include "core/text.hpp"
#include "limn/memory.hpp"
#include "race/race.hpp"
#include "tools/bundle.hpp"
#include "tools/export.hpp"

namespace {

namespace fs = std::filesystem;
using namespace limn;
using bench::milliseconds_of;

/// libpng drops the alpha bytes itself, so its files are RGB like limn's. It aborts on an error.
bool save_with_libpng(const Image& image, const fs::path& path) {
    std::FILE* file = std::fopen(path.c_str(), "wbe");
    if (file == nullptr) return false;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, static_cast<png_uint_32>(image.size.width), static_cast<png_uint_32>(image.size.height), 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image.size.height; ++y) png_write_row(png, &image.at(0, y).r);
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return std::fclose(file) == 0;
}

int fail(std::string_view reason) {
    fmt::print(stderr, "png-export: {}\n", reason);
    return 1;
}

}  // namespace

int main(int count, char** arguments) {
    keep_freed_memory();
    const int frames = std::max(1, count > 1 ? parse_number<int>(arguments[1]).value_or(1) : 30);
    const tools::ScratchFolder folder;
    const auto file = [&](std::string_view maker, int frame) {
        return folder.path() / fmt::format("{}{}.png", maker, frame);
    };
    Player player{LIMN_BENCH_PROJECT};
    if (has_errors(player.load()) || has_errors(player.seek(0))) return fail("the project does not load");
    player.finish();

    bool saved = true;
    const double peer_ms = milliseconds_of([&] {
        for (int frame = 0; frame < frames; ++frame)
            saved = saved && !has_errors(player.seek(frame)) && save_with_libpng(player.capture(), file("peer", frame));
    });
    const double limn_ms = milliseconds_of([&] {
        saved = saved && !has_errors(tools::export_frames(player, {folder.path() / "limn%d.png", 0, frames}));
    });
    const double floor_ms = milliseconds_of([&] {
        for (int frame = 0; frame < frames; ++frame)
            saved = saved && !has_errors(player.seek(frame)) && !player.capture().pixels.empty();
    });
    if (!saved) return fail("a frame could not be written");

    std::size_t peer_bytes = 0;
    std::size_t limn_bytes = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const auto theirs = read_file(file("peer", frame)).value_or("");
        const auto ours = read_file(file("limn", frame)).value_or("");
        const auto picture = decode_image(ours);
        if (!picture || picture != decode_image(theirs)) return fail(fmt::format("frame {} differs", frame));
        peer_bytes += theirs.size();
        limn_bytes += ours.size();
    }
    fmt::print(R"({{"png-export": {{"libpng": {:.3f}, "limn": {:.3f}, "floor": {:.3f}}}, )"
               R"("png-bytes": {{"libpng": {}, "limn": {}}}}})"
               "\n",
               peer_ms / frames, limn_ms / frames, floor_ms / frames, peer_bytes, limn_bytes);
}
