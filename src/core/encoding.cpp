#include "core/encoding.hpp"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>

namespace limn {

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'));
}

std::string_view first_foreign_byte(std::string_view text) {
    return text.substr(static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin()), 1);
}

std::uint32_t first_code_point(std::string_view text) { return utf8::unchecked::peek_next(text.begin()); }

void check_utf8(std::string_view text, Span place, Severity severity, Report& report) {
    if (first_foreign_byte(text).empty()) return;
    report.add_at(place, {.severity = severity,
                          .code = "encoding",
                          .message = "this text is not UTF-8; it may be Latin-1 or Windows-1252",
                          .help = "save the file as UTF-8"});
}

bool check_utf8(const Source& source, Severity severity, Report& report) {
    const auto foreign = first_foreign_byte(source.text);
    check_utf8(foreign, source.span(foreign), severity, report);
    return foreign.empty();
}

const Source& with_line_feeds(const Source& source, Report& report) {
    if (source.text.find('\n') != source.text.npos || source.text.find('\r') == source.text.npos) return source;
    auto text = source.text;
    std::ranges::replace(text, '\r', '\n');
    return report.add_source(source.path, std::move(text));
}

}  // namespace limn
