#include "core/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/encoding.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace limn {
namespace {

constexpr std::size_t excerpt_reach = 100;
constexpr std::size_t longest_message = 600;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t character_boundary(std::string_view text, std::size_t at) {
    while (at < text.size() && continues_character(text[at])) ++at;
    return at;
}

std::string head_of(std::string_view text, std::size_t reach) {
    if (text.size() <= reach) return std::string{text};
    return fmt::format("{}...", text.substr(0, character_boundary(text, reach)));
}

std::string tail_of(std::string_view text) {
    if (text.size() <= excerpt_reach) return std::string{text};
    return fmt::format("...{}", text.substr(character_boundary(text, text.size() - excerpt_reach)));
}

void place(Diagnostic& diagnostic, const Source& source, Span span) {
    diagnostic.file = source.path;
    diagnostic.line = source.line_at(span.begin);
    const auto line = source.line(diagnostic.line);
    std::size_t begin = std::min<std::size_t>(span.begin - source.span(line).begin, line.size());
    std::size_t end = begin + (span.end - span.begin);
    // Readers count bytes, and may mark only part of a character.
    if (first_foreign_byte(line).empty()) {
        while (begin < line.size() && continues_character(line[begin])) --begin;
        end = character_boundary(line, end);
    }
    const auto before = line.substr(0, begin);
    const auto marked = line.substr(begin, end - begin);
    diagnostic.column = 1 + static_cast<int>(std::ssize(before) - std::ranges::count_if(before, continues_character));
    diagnostic.before = tail_of(before);
    diagnostic.marked = head_of(marked, excerpt_reach);
    diagnostic.after = head_of(line.substr(before.size() + marked.size()), excerpt_reach);
    // Such a name looks right in its editor, and matches nothing.
    if (diagnostic.code != "encoding" && !first_foreign_byte(diagnostic.marked).empty())
        diagnostic.help = "this is not UTF-8, and may be Latin-1 or Windows-1252: save the file as UTF-8";
}

}  // namespace

const Source& Report::add_source(std::string path, std::string text) {
    text.erase(0, text.size() - without_byte_order_mark(text).size());
    const auto id = static_cast<FileId>(sources_.size() + 1);
    return *sources_.emplace_back(std::make_unique<Source>(Source{id, std::move(path), std::move(text)}));
}

const Source& Report::add_generated(std::string path, std::string text, std::vector<Span> origins) {
    const Source& source = add_source(std::move(path), std::move(text));
    sources_.back()->origins = std::move(origins);
    return source;
}

const Source& Report::source(FileId id) const { return *sources_.at(static_cast<std::size_t>(id) - 1); }

void Report::error(std::string_view code, Span span, std::string message, std::string help) {
    add_at(span, {.severity = Severity::error, .code = code, .message = std::move(message), .help = std::move(help)});
}

void Report::warning(std::string_view code, Span span, std::string message, std::string help) {
    add_at(span, {.severity = Severity::warning, .code = code, .message = std::move(message), .help = std::move(help)});
}

void Report::add_at(Span span, Diagnostic diagnostic) {
    const bool warns = diagnostic.severity == Severity::warning;
    const auto kept = warns ? kept_warnings_ : kept_errors_;
    if (const Source* made = span.file == FileId::none ? nullptr : &source(span.file); made && !made->origins.empty()) {
        // Whoever wrote the text knows a better place and mend for a doubt that it has raised itself.
        if (warns && warned_codes_.contains(std::string{diagnostic.code})) return;
        span = made->origins[std::min(static_cast<std::size_t>(made->line_at(span.begin)), made->origins.size()) - 1];
    } else if (warns) {
        warned_codes_.emplace(diagnostic.code);
    }
    if (span.file != FileId::none && kept < limits::diagnostics) place(diagnostic, source(span.file), span);
    add(std::move(diagnostic));
}

void Report::add(Diagnostic diagnostic) {
    const bool is_error = diagnostic.severity == Severity::error;
    error_count_ += is_error ? 1 : 0;
    // Counted apart, so that a flood of warnings cannot hide an error.
    auto& kept = is_error ? kept_errors_ : kept_warnings_;
    if (kept >= limits::diagnostics) return;
    diagnostic.message = head_of(diagnostic.message, longest_message);
    const auto key =
        fmt::format("{}:{}:{}:{}", diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.message);
    if (!seen_.insert(key).second) return;
    diagnostics_.push_back(std::move(diagnostic));
    ++kept;
}

bool Report::full() const { return kept_errors_ >= limits::diagnostics; }

Diagnostics Report::diagnostics() const {
    auto sorted = diagnostics_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& d) { return std::tie(d.file, d.line, d.column); });
    if (std::max(kept_errors_, kept_warnings_) >= limits::diagnostics)
        sorted.push_back({.severity = Severity::warning,
                          .code = "too-many-problems",
                          .message = fmt::format("only the first {} problems are listed", limits::diagnostics)});
    return sorted;
}

}  // namespace limn
