#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "atlas/read.hpp"

// The reader of each format. One that reports an error returns an atlas that is not to be used.
namespace limn::atlas {

/// Whether the image may be the file's own name with `.png`, when the one it names is absent.
enum class OwnStem { refused, allowed };

/// Gives the image that a file names at a place. Empty when there is none, which it reports.
using PageLoader = std::function<Shared<Image>(std::string_view name, Span, OwnStem)>;

[[nodiscard]] Atlas read_gorilla(const Source& source, Report& report, const PageLoader& load,
                                 std::optional<KerningKey> stated);
[[nodiscard]] Atlas read_bmfont_text(const Source& source, Report& report, const PageLoader& load);
[[nodiscard]] Atlas read_bmfont_xml(const Source& source, Report& report, const PageLoader& load);
[[nodiscard]] Atlas read_bmfont_binary(std::string_view bytes, Span file, Report& report, const PageLoader& load);
[[nodiscard]] Atlas read_json_sheet(const Source& source, Report& report, const PageLoader& load);

[[nodiscard]] bool is_face(std::string_view bytes);

/// Warns of a rectangle that is not wholly inside its page.
void check_overhang(const Region& region, const Shared<Image>& page, Span span, Report& report);

/// Counts of `kerning_A B` lines that pair a capital with a small letter, which tell what A is.
struct KerningVote {
    std::size_t capital_keys = 0;
    std::size_t small_keys = 0;

    void count(char32_t key, char32_t other) {
        const auto capital = [](char32_t code) { return code >= 'A' && code <= 'Z'; };
        const auto small = [](char32_t code) { return code >= 'a' && code <= 'z'; };
        if (capital(key) && small(other)) ++capital_keys;
        if (small(key) && capital(other)) ++small_keys;
    }
    /// Fonts kern a capital before a small letter, and hardly ever the reverse.
    [[nodiscard]] KerningKey winner() const {
        return capital_keys >= 5 && capital_keys > 4 * small_keys ? KerningKey::left : KerningKey::right;
    }
};

}  // namespace limn::atlas
