#pragma once

#include <string_view>

#include "core/report.hpp"

namespace limn {

/// With a byte-order mark, or else by the zero that is half of its first character.
[[nodiscard]] bool is_utf16(std::string_view bytes);

/// The first byte of `text` that is not UTF-8; empty if there is none.
[[nodiscard]] std::string_view first_foreign_byte(std::string_view text);

/// The number of the first character of `text`, which must be UTF-8 and not empty.
[[nodiscard]] std::uint32_t first_code_point(std::string_view text);

/// Reports `place` if `text`, which will be shown letter by letter, is not UTF-8.
void check_utf8(std::string_view text, Span place, Severity severity, Report& report);
/// Reports the first byte of a file that is not UTF-8, and is then false.
bool check_utf8(const Source& source, Severity severity, Report& report);

/// `source`; or, if its lines end in a carriage return alone, a copy whose lines end in a line feed.
[[nodiscard]] const Source& with_line_feeds(const Source& source, Report& report);

}  // namespace limn
