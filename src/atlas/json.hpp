#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/report.hpp"

namespace limn::atlas {

/// A JSON value that knows its place, and keeps an object's members in file order.
struct Json {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    Span span;          ///< For an array or object, its opening bracket.
    std::string key;    ///< Its name in the object that holds it.
    double number = 0;  ///< 1 for true.
    std::string text;
    std::vector<Json> items;

    /// The last member of that name, or null. A member whose value is `null` counts as absent.
    [[nodiscard]] const Json* find(std::string_view name) const;
};

/// Empty after an error.
[[nodiscard]] std::optional<Json> parse_json(const Source& source, Report& report);

}  // namespace limn::atlas
