#include "color/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "color/limits.hpp"
#include "core/text.hpp"

namespace limn::color {
namespace {

/// Nearly every key and value is a short run of digits, and levels hold millions of them. Negative for anything else.
inline int plain_digits(std::string_view text) {
    if (text.empty() || text.size() > 9) return -1;
    int number = 0;
    for (const char c : text) {
        if (c < '0' || c > '9') return -1;
        number = number * 10 + (c - '0');
    }
    return number;
}

std::optional<int> as_integer(double number) {
    if (std::abs(number) > std::numeric_limits<int>::max() || static_cast<int>(number) != number) return std::nullopt;
    return static_cast<int>(number);
}

}  // namespace

Span Origin::span(std::string_view part) const {
    constexpr std::less_equal not_after;
    const bool inside = not_after(whole_.data(), part.data()) && not_after(part.end(), whole_.end());
    return source_.span(inside ? part : whole_);
}

void Origin::bad_value(std::string_view value, std::string_view wanted) {
    constexpr std::size_t longest_quoted = 40;
    value = trim(value);
    if (value.empty() || ++bad_values_ > limits::bad_values_listed) return;
    report_.warning("bad-value", span(value),
                    fmt::format("'{}' cannot be read, so it is ignored", value.substr(0, longest_quoted)),
                    fmt::format("write {}", wanted));
}

Fields::Fields(std::string_view text, char separator, Origin& origin, std::string_view prefix) : origin_{origin} {
    // Fields are too short for a call to memchr to pay.
    const auto field_end = [&](const char* from) { return std::find(from, text.end(), separator); };
    for (const char* at = text.begin(); at != text.end();) {
        const char* key_end = field_end(at);
        if (key_end == text.end()) break;
        const std::string_view key{at, key_end};
        const std::string_view value{key_end + 1, field_end(key_end + 1)};
        at = value.end() == text.end() ? text.end() : value.end() + 1;
        if (!key.starts_with(prefix)) continue;
        const auto digits = key.substr(prefix.size());
        int index = plain_digits(digits);
        if (index < 0) index = as_integer(parse_number<double>(trim(digits)).value_or(-1)).value_or(-1);
        if (index >= 0 && index < std::ssize(values_)) values_[static_cast<std::size_t>(index)] = value;
    }
}

std::optional<double> Fields::number(std::size_t key) const {
    if (values_[key].empty()) return std::nullopt;
    if (const int whole = plain_digits(values_[key]); whole >= 0) return whole;
    const auto number = parse_number<double>(trim(values_[key]));
    if (!number) origin_.bad_value(values_[key], "a number, such as 1 or 0.5");
    return number;
}

int Fields::integer(std::size_t key) const {
    const auto integer = as_integer(number(key).value_or(0));
    if (!integer) origin_.bad_value(values_[key], "a whole number of at most 9 digits");
    return integer.value_or(0);
}

double Fields::opacity(std::size_t key) const { return std::clamp(number(key).value_or(1), 0.0, 1.0); }

Rgb Fields::rgb(std::size_t red_key, const Rgb& absent) const {
    const auto component = [&](std::size_t key, double otherwise) {
        return std::clamp(number(key).value_or(otherwise), 0.0, 255.0);
    };
    return {component(red_key, absent.r), component(red_key + 1, absent.g), component(red_key + 2, absent.b)};
}

Hsv Fields::hsv(std::size_t key) const {
    if (values_[key].empty()) return {};
    const auto hsv = parse_hsv(trim(values_[key]));
    if (!hsv) origin_.bad_value(values_[key], "five numbers parted by 'a', such as 30a1a0.5a0a0");
    return hsv.value_or(Hsv{});
}

}  // namespace limn::color
