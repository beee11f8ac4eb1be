#include "limn/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace limn {
namespace {

/// Users' text with tabs widened, and nothing left in it that a terminal would obey.
std::string printable(std::string_view text) {
    std::string shown;
    for (const char c : text) {
        if (c == '\t')
            shown += "    ";
        else
            shown += static_cast<unsigned char>(c) < ' ' || c == '\x7F' ? '?' : c;
    }
    return shown;
}

std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }));
}

}  // namespace

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
}

std::string to_text(const Diagnostic& diagnostic, bool color) {
    const bool is_error = diagnostic.severity == Severity::error;
    const auto styled = [&](std::string_view style, std::string_view text) {
        return color ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string{text};
    };
    const std::string_view accent = is_error ? "1;31" : "1;33";

    auto place = diagnostic.file.empty() ? "limn" : printable(diagnostic.file);
    if (diagnostic.line > 0) place += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
    auto text = fmt::format("{}: {}: {}\n", styled("1", place), styled(accent, is_error ? "error" : "warning"),
                            printable(diagnostic.message));

    const auto before = printable(diagnostic.before);
    const auto marked = printable(diagnostic.marked);
    if (const auto line = before + marked + printable(diagnostic.after); !line.empty()) {
        const auto underline = "^" + std::string(std::max<std::size_t>(width_of(marked), 1) - 1, '~');
        text += fmt::format("{:>6} | {}\n", diagnostic.line, line);
        text += fmt::format("{:>6} | {}{}\n", "", std::string(width_of(before), ' '), styled(accent, underline));
    }
    if (!diagnostic.help.empty()) text += fmt::format("  {}: {}\n", styled("1;36", "help"), printable(diagnostic.help));
    return text;
}

}  // namespace limn
