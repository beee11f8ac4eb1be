#include "color/decode.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>

#include "color/limits.hpp"

namespace limn::color {
namespace {

bool is_gzip(std::string_view stream) { return stream.starts_with("\x1F\x8B"); }

/// Gzip ends with the size of its contents, unless it is cut short or something follows it.
std::size_t stated_size(std::string_view gzip) {
    std::size_t size = 0;
    for (std::size_t i = 1; i <= std::min<std::size_t>(4, gzip.size()); ++i)
        size = size << 8 | static_cast<unsigned char>(gzip[gzip.size() - i]);
    return size;
}

libdeflate_result inflate(std::string_view stream, Bytes& out) {
    constexpr std::size_t best_ratio = 1032;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    const auto decompress = is_gzip(stream) ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    const auto attempt = [&](std::size_t room) {
        out.data = std::make_unique_for_overwrite<char[]>(room);
        return decompress(decompressor.get(), stream.data(), stream.size(), out.data.get(), room, &out.size);
    };
    // Room that is never written costs no memory.
    const auto most = std::min(stream.size() * best_ratio, limits::level_bytes);
    const auto likely = is_gzip(stream) ? std::min(stated_size(stream), most) : most;
    const auto result = attempt(likely);
    return result == LIBDEFLATE_INSUFFICIENT_SPACE && likely < most ? attempt(most) : result;
}

}  // namespace

std::optional<Bytes> decode_level(std::string_view text, Origin& origin) {
    auto rest = text;
    const auto stream = take_base64(rest);
    Bytes level;
    auto result = inflate(stream.view(), level);
    if (result == LIBDEFLATE_BAD_DATA && !is_gzip(stream.view())) {
        // The game's own levels leave off the gzip header.
        const auto completed = "H4sIAAAAAAAAA" + std::string{text};
        std::string_view whole = completed;
        result = inflate(take_base64(whole).view(), level);
    }
    if (result == LIBDEFLATE_SUCCESS) return level;

    auto& report = origin.report();
    constexpr auto copy_again = "export or copy the whole level again";
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        report.error("limit", origin.whole(),
                     fmt::format("this level decompresses to more than {} MiB", limits::level_bytes >> 20),
                     "split it into shorter levels");
    else if (!rest.empty() && rest[0] != '=')
        report.error("bad-base64", origin.span(rest.substr(0, 1)),
                     "the level's data stops early, at a character that is not base64", copy_again);
    else
        report.error("bad-level", origin.whole(), "the level's compressed data is cut short or damaged", copy_again);
    return std::nullopt;
}

}  // namespace limn::color
