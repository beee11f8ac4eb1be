#include "atlas/font.hpp"

#include <algorithm>
#include <utility>

namespace limn::atlas {
namespace {

constexpr char32_t end_of_cyrillic = 0x530;

constexpr auto code_of = [](const Glyph& glyph) { return glyph.code; };
constexpr auto codes_of = [](const KerningPair& pair) { return std::uint64_t{pair.left} << 32 | pair.right; };

template <class T, class Key>
void sort_keeping_last(std::vector<T>& items, Key key) {
    std::ranges::stable_sort(items, {}, key);
    const auto kept =
        std::unique(items.rbegin(), items.rend(), [&](const T& a, const T& b) { return key(a) == key(b); });
    items.erase(items.begin(), kept.base());
}

}  // namespace

Font::Font(FontDesc desc) : desc_{std::move(desc)} {
    sort_keeping_last(desc_.glyphs, code_of);
    sort_keeping_last(desc_.pairs, codes_of);

    for (std::int16_t index = 0; const auto& glyph : desc_.glyphs) {
        if (glyph.code >= end_of_cyrillic) break;
        low_glyphs_.resize(glyph.code, absent);
        low_glyphs_.push_back(index++);
    }
    if (!desc_.pairs.empty()) ascii_pairs_.assign(std::size_t{ascii} * ascii, absent);
    for (const auto& pair : desc_.pairs)
        if ((pair.left | pair.right) < ascii) ascii_pairs_[pair.left * ascii + pair.right] = pair.amount;
}

const Glyph* Font::search_glyph(char32_t code) const {
    const auto found = std::ranges::lower_bound(desc_.glyphs, code, {}, code_of);
    if (found != desc_.glyphs.end() && found->code == code) return &*found;
    return desc_.stand_in && code >= desc_.first && code <= desc_.last ? &*desc_.stand_in : nullptr;
}

float Font::search_gap(char32_t left, char32_t right, float otherwise) const {
    const auto key = codes_of({left, right});
    const auto found = std::ranges::lower_bound(desc_.pairs, key, {}, codes_of);
    return found != desc_.pairs.end() && codes_of(*found) == key ? static_cast<float>(found->amount) : otherwise;
}

}  // namespace limn::atlas
