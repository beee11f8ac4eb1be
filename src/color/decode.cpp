#include "color/decode.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "color/limits.hpp"

namespace limn::color {
namespace {

constexpr std::uint32_t blank = 64;
constexpr std::uint32_t foreign = 128;

constexpr auto sextets = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(foreign);
    std::uint8_t value = 0;
    for (const unsigned char c : std::string_view{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"})
        table[c] = value++;
    table['+'] = table['-'];
    table['/'] = table['_'];
    for (const unsigned char c : std::string_view{" \t\r\n\v\f"}) table[c] = blank;
    return table;
}();

std::uint32_t sextet(char c) { return sextets[static_cast<unsigned char>(c)]; }

/// Decodes up to the first character that is neither base64 nor white space, and leaves the rest in `text`.
Bytes take_base64(std::string_view& text) {
    auto bytes = std::make_unique_for_overwrite<char[]>(text.size());
    char* out = bytes.get();
    const char* in = text.begin();
    const char* const end = text.end();
    std::uint32_t bits = 0;
    unsigned pending = 0;
    for (;; ++in) {
        // Whole groups of four, which is all but the ends of lines.
        for (; pending == 0 && end - in >= 4; in += 4) {
            const std::array group{sextet(in[0]), sextet(in[1]), sextet(in[2]), sextet(in[3])};
            if ((group[0] | group[1] | group[2] | group[3]) >= blank) break;
            bits = group[0] << 18 | group[1] << 12 | group[2] << 6 | group[3];
            *out++ = static_cast<char>(bits >> 16);
            *out++ = static_cast<char>(bits >> 8);
            *out++ = static_cast<char>(bits);
        }
        if (in == end || sextet(*in) == foreign) break;
        if (sextet(*in) == blank) continue;
        bits = bits << 6 | sextet(*in);
        pending += 6;
        if (pending < 8) continue;
        pending -= 8;
        *out++ = static_cast<char>(bits >> pending);
    }
    text = {in, end};
    const auto size = static_cast<std::size_t>(out - bytes.get());
    return {std::move(bytes), size};
}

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

bool is_base64(char c) { return sextet(c) < blank; }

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
