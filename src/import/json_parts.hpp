#pragma once

#include <span>
#include <string>
#include <string_view>

#include "atlas/json.hpp"

/// Members of the JSON that other hosts write, which are loose about types.
namespace limn::import {

using atlas::Json;

/// A string as it is, a number or a boolean as it is written; empty if absent.
[[nodiscard]] std::string text_of(const Json& object, std::string_view key);
/// True as a boolean, a number or a string.
[[nodiscard]] bool is_set(const Json& object, std::string_view key);
/// The place of a member, or else of the object.
[[nodiscard]] Span place_of(const Json& object, std::string_view key);
/// The items of an array or an object. None if it is absent, or after a report.
[[nodiscard]] std::span<const Json> list_of(const Json& object, std::string_view key, std::size_t most, Report& report);

}  // namespace limn::import
