#include "atlas/face_kerning.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <set>

#include "atlas/limits.hpp"

namespace limn::atlas {
namespace {

/// Part of an OpenType table. Past its end everything reads as 0, so damage cannot lead outside the file.
struct Table {
    std::string_view bytes;

    [[nodiscard]] std::size_t u16(std::size_t at) const {
        if (at + 2 > bytes.size()) return 0;
        return std::size_t{static_cast<std::uint8_t>(bytes[at])} << 8 | static_cast<std::uint8_t>(bytes[at + 1]);
    }
    [[nodiscard]] int i16(std::size_t at) const { return static_cast<std::int16_t>(u16(at)); }
    [[nodiscard]] Table from(std::size_t offset) const { return {bytes.substr(std::min(offset, bytes.size()))}; }
    /// The table that the offset stored at `at` points to.
    [[nodiscard]] Table child(std::size_t at) const { return u16(at) == 0 ? Table{} : from(u16(at)); }

    /// In a count at byte 2 followed by sorted records, the last record that starts with `glyph` or less.
    [[nodiscard]] std::optional<std::size_t> record_for(std::size_t glyph, std::size_t stride) const {
        std::size_t low = 0;
        for (std::size_t high = u16(2); low < high;) {
            const auto middle = (low + high) / 2;
            if (u16(4 + middle * stride) <= glyph)
                low = middle + 1;
            else
                high = middle;
        }
        return low == 0 ? std::nullopt : std::optional{4 + (low - 1) * stride};
    }
};

std::optional<std::size_t> coverage_index(Table coverage, std::size_t glyph) {
    const bool ranges = coverage.u16(0) == 2;
    const auto at = coverage.record_for(glyph, ranges ? 6 : 2);
    if (!at || glyph > coverage.u16(*at + (ranges ? 2 : 0))) return std::nullopt;
    return ranges ? coverage.u16(*at + 4) + glyph - coverage.u16(*at) : (*at - 4) / 2;
}

std::size_t class_of(Table classes, std::size_t glyph) {
    if (classes.u16(0) == 1) {
        const auto first = classes.u16(2);
        return glyph >= first && glyph - first < classes.u16(4) ? classes.u16(6 + 2 * (glyph - first)) : 0;
    }
    const auto at = classes.record_for(glyph, 6);
    return at && glyph <= classes.u16(*at + 2) ? classes.u16(*at + 4) : 0;
}

/// The first amount given for a pair stands, as it does within a lookup.
class PairCollector {
public:
    explicit PairCollector(std::span<const std::uint32_t> glyphs) : glyphs_{glyphs} {}

    void read_gpos(Table gpos) {
        const auto features = gpos.child(6);
        std::set<std::size_t> lookups;
        for (std::size_t index = 0; index < features.u16(0); ++index) {
            if (!features.from(2 + 6 * index).bytes.starts_with("kern")) continue;
            const auto feature = features.child(6 + 6 * index);
            for (std::size_t n = 0; n < feature.u16(2) && spend(search_cost); ++n)
                lookups.insert(feature.u16(4 + 2 * n));
        }
        for (const auto index : lookups) read_lookup(gpos.child(8).child(2 + 2 * index));
    }

    void read_kern(Table kern) {
        constexpr std::size_t horizontal_format_0 = 1;
        auto table = kern.from(4);
        for (std::size_t left = kern.u16(2); left > 0; --left, table = table.from(table.u16(2))) {
            if (table.u16(4) != horizontal_format_0) continue;
            for (std::size_t n = 0; n < table.u16(6) && spend(search_cost); ++n)
                if (const auto first = index_of(table.u16(14 + 6 * n)))
                    add(*first, index_of(table.u16(16 + 6 * n)), table.i16(18 + 6 * n));
        }
    }

    [[nodiscard]] bool exhausted() const { return steps_ > limits::kerning_steps; }

    [[nodiscard]] std::vector<GlyphPair> pairs() {
        const auto key = [](const GlyphPair& pair) { return pair.left << 16 | pair.right; };
        std::ranges::stable_sort(pairs_, {}, key);
        const auto same = [&](const GlyphPair& a, const GlyphPair& b) { return key(a) == key(b); };
        pairs_.erase(std::unique(pairs_.begin(), pairs_.end(), same), pairs_.end());
        std::erase_if(pairs_, [](const GlyphPair& pair) { return pair.units == 0; });
        return pairs_;
    }

private:
    static constexpr std::size_t search_cost = 16;

    void read_lookup(Table lookup) {
        constexpr std::size_t pair_adjustment = 2;
        constexpr std::size_t extension = 9;
        std::vector<bool> settled(glyphs_.size());
        for (std::size_t n = 0; n < lookup.u16(4) && spend(search_cost * (glyphs_.size() + 1)); ++n) {
            const auto table = lookup.child(6 + 2 * n);
            if (lookup.u16(0) == pair_adjustment) read_pairs(table, settled);
            if (lookup.u16(0) == extension && table.u16(2) == pair_adjustment)
                read_pairs(table.from(table.u16(4) << 16 | table.u16(6)), settled);
        }
    }

    /// A subtable by class answers for every glyph that can follow, so it settles the left glyphs that it covers.
    void read_pairs(Table table, std::vector<bool>& settled) {
        constexpr std::size_t x_advance = 4;
        const auto bytes_of = [](std::size_t format) { return 2 * static_cast<std::size_t>(std::popcount(format)); };
        if ((table.u16(4) & x_advance) == 0) return;
        const auto value_bytes = bytes_of(table.u16(4)) + bytes_of(table.u16(6));
        const auto advance_at = bytes_of(table.u16(4) & (x_advance - 1));

        const bool by_class = table.u16(0) == 2;
        std::vector<std::size_t> right_classes;
        if (by_class)
            for (const auto glyph : glyphs_) right_classes.push_back(class_of(table.child(10), glyph));

        for (std::size_t left = 0; left < glyphs_.size(); ++left) {
            const auto covered = settled[left] ? std::nullopt : coverage_index(table.child(2), glyphs_[left]);
            if (!covered) continue;
            if (by_class) {
                settled[left] = true;
                const auto row = table.from(16 + class_of(table.child(8), glyphs_[left]) * table.u16(14) * value_bytes);
                for (std::size_t right = 0; right < glyphs_.size() && spend(1); ++right)
                    if (const int units = row.i16(right_classes[right] * value_bytes + advance_at))
                        add(left, right, units);
            } else {
                const auto set = table.child(10 + 2 * *covered);
                for (std::size_t n = 0, at = 2; n < set.u16(0) && spend(search_cost); ++n, at += 2 + value_bytes)
                    add(left, index_of(set.u16(at)), set.i16(at + 2 + advance_at));
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> index_of(std::size_t glyph) const {
        const auto found = std::ranges::lower_bound(glyphs_, glyph);
        if (found == glyphs_.end() || *found != glyph) return std::nullopt;
        return found - glyphs_.begin();
    }

    void add(std::size_t left, std::optional<std::size_t> right, int units) {
        if (right && spend(4 * search_cost)) pairs_.push_back({left, *right, units});
    }

    bool spend(std::size_t steps) {
        steps_ += steps;
        return !exhausted();
    }

    std::span<const std::uint32_t> glyphs_;
    std::vector<GlyphPair> pairs_;
    std::size_t steps_ = 0;
};

}  // namespace

Result<std::vector<GlyphPair>> kerning_among(std::span<const std::uint32_t> glyphs, std::string_view gpos,
                                             std::string_view kern) {
    PairCollector collector{glyphs};
    collector.read_gpos({gpos});
    if (collector.pairs().empty()) collector.read_kern({kern});
    if (collector.exhausted()) return failure("its kerning tables are damaged or too large");
    return collector.pairs();
}

}  // namespace limn::atlas
