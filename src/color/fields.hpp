#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "color/color.hpp"
#include "core/report.hpp"

namespace limn::color {

/// Places the problems of one text, which may have been decoded from what the user's file holds.
class Origin {
public:
    Origin(Report& report, const Source& source, std::string_view whole)
        : report_{report}, source_{source}, whole_{whole} {}

    /// Exact if `part` stands in the file as it is; otherwise all the text that it was decoded from.
    [[nodiscard]] Span span(std::string_view part) const;
    [[nodiscard]] Span whole() const { return source_.span(whole_); }
    [[nodiscard]] Report& report() const { return report_; }
    /// Warns that a value counts as absent.
    void bad_value(std::string_view value, std::string_view wanted);

private:
    Report& report_;
    const Source& source_;
    std::string_view whole_;
    std::size_t bad_values_ = 0;
};

/// Removes from `text` all up to the first `separator`, and that too. Returns what came before it.
[[nodiscard]] inline std::string_view take_until(std::string_view& text, char separator) {
    const auto part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// The values of a list such as `key,value,key,value`, by the number that follows `prefix` in each key.
/// A value that is empty or cannot be read is absent.
class Fields {
public:
    Fields(std::string_view text, char separator, Origin& origin, std::string_view prefix = {});

    /// True for an empty value too.
    [[nodiscard]] bool has(std::size_t key) const { return values_[key].data() != nullptr; }
    [[nodiscard]] std::string_view text(std::size_t key) const { return values_[key]; }
    [[nodiscard]] std::optional<double> number(std::size_t key) const;
    /// 0 when absent.
    [[nodiscard]] int integer(std::size_t key) const;
    [[nodiscard]] bool flag(std::size_t key) const { return number(key) == 1; }
    [[nodiscard]] double opacity(std::size_t key) const;
    /// From this key and the next two.
    [[nodiscard]] Rgb rgb(std::size_t red_key, const Rgb& absent = {}) const;
    [[nodiscard]] Hsv hsv(std::size_t key) const;

private:
    std::array<std::string_view, 87> values_;  ///< No higher key bears on colour.
    Origin& origin_;
};

}  // namespace limn::color
