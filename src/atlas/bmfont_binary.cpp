#include <fmt/core.h>

#include <algorithm>

#include "atlas/bmfont.hpp"
#include "atlas/limits.hpp"

namespace limn::atlas {
namespace {

enum Block { common_block = 2, pages_block, characters_block, pairs_block };

constexpr std::size_t header_bytes = 5;
constexpr std::size_t common_bytes = 15;
constexpr std::size_t character_bytes = 20;
constexpr std::size_t pair_bytes = 10;

/// Removes a little-endian number from the front of `bytes`, which must hold it.
template <class T>
T take(std::string_view& bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < sizeof(T); ++i) value |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
    bytes.remove_prefix(sizeof(T));
    return static_cast<T>(value);
}

constexpr auto u8 = take<std::uint8_t>;
constexpr auto u16 = take<std::uint16_t>;
constexpr auto i16 = take<std::int16_t>;
constexpr auto u32 = take<std::uint32_t>;

BmFont::Common common_from(std::string_view block, Span file) {
    BmFont::Common common{
        .line_height = u16(block), .base = u16(block), .page_size = {u16(block), u16(block)}, .span = file};
    // The format's notes number this bit 7 from the top; exporters set one end or the other.
    common.packed = (block[2] & 0x81) != 0;
    common.zero_colour = std::ranges::count(block.substr(4, 3), BmFont::holds_zero) == 3;
    return common;
}

/// False when the block's length does not suit its type.
bool read_block(int type, std::string_view block, Span file, BmFont& font) {
    if (type == common_block) {
        if (block.size() < common_bytes) return false;
        font.common = common_from(block, file);
    } else if (type == pages_block) {
        for (int id = 0; !block.empty(); ++id) {
            const auto end = block.find('\0');
            if (end == std::string_view::npos || id == limits::pages) return false;
            font.pages[id] = {std::string{block.substr(0, end)}, file};
            block.remove_prefix(end + 1);
        }
    } else if (type == characters_block) {
        if (block.size() % character_bytes != 0) return false;
        while (!block.empty()) {
            Glyph glyph{.code = u32(block),
                        .region = {u16(block), u16(block), u16(block), u16(block)},
                        .left = i16(block),
                        .top = i16(block),
                        .advance = i16(block)};
            glyph.page = u8(block);
            font.characters.push_back({glyph, u8(block), file});
        }
    } else if (type == pairs_block) {
        if (block.size() % pair_bytes != 0) return false;
        while (!block.empty()) font.pairs.push_back({u32(block), u32(block), i16(block)});
    }
    return true;
}

}  // namespace

Atlas read_bmfont_binary(std::string_view bytes, Span file, Report& report, const PageLoader& load) {
    if (!bytes.starts_with("BMF\3")) {
        report.error("bad-font", file, "only version 3 of binary BMFont is read", "export the font as text or XML");
        return {};
    }
    BmFont font;
    for (auto rest = bytes.substr(4); !rest.empty();) {
        const auto start = bytes.size() - rest.size();
        const bool has_header = rest.size() >= header_bytes;
        const int type = has_header ? u8(rest) : 0;
        const std::size_t length = has_header ? u32(rest) : 0;
        if (!has_header || length > rest.size() || !read_block(type, rest.substr(0, length), file, font)) {
            report.error("bad-font", file, fmt::format("the block at byte {} is cut short or damaged", start),
                         "export the font again");
            return {};
        }
        rest.remove_prefix(length);
    }
    return atlas_of(std::move(font), file, report, load);
}

}  // namespace limn::atlas
