#include "glsl/log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>

#include "core/text.hpp"
#include "glsl/causes.hpp"
#include "glsl/legacy.hpp"

namespace limn::glsl {
namespace {

struct Message {
    int line = 0;
    int column = 0;
    std::string text;
};

/// Names as the user wrote them.
std::string unadapted(std::string_view text) {
    std::string plain{trim(text)};
    for (auto at = plain.find(renamed_prefix); at != plain.npos; at = plain.find(renamed_prefix, at))
        plain.erase(at, renamed_prefix.size());
    for (auto at = plain.find(adapted_prefix); at != plain.npos; at = plain.find(adapted_prefix, at))
        plain.replace(at, adapted_prefix.size(), "gl_");
    std::ranges::replace(plain, '`', '\'');
    return plain;
}

/// Mesa has two forms, then come NVIDIA's and glslang's. `%n` is reached only when all of a form matches.
std::optional<Message> parse_error(const std::string& line) {
    Message message;
    int text_at = 0;
    const char* text = line.c_str();
    const auto matches = [&](const char* form, auto*... numbers) {
        return std::sscanf(text, form, numbers..., &text_at) > 0 && text_at > 0;
    };
    if (!matches("%*9d:%9d(%9d): error: %n", &message.line, &message.column) &&
        !matches("%*9d:%9d(%*9d): preprocessor error: %n", &message.line) &&
        !matches("%*9d(%9d) : error %*s %n", &message.line) && !matches("ERROR: %*9d:%9d: %n", &message.line))
        return std::nullopt;
    message.text = unadapted(text + text_at);
    if (message.text.starts_with("'' :")) message.text = trim(std::string_view{message.text}.substr(4));
    return message;
}

/// The word itself, else the one at the driver's column, else the whole line.
std::string_view place_in(std::string_view line, std::string_view word, int driver_column) {
    const auto tokens = tokenize(line);
    for (const Token& token : tokens)
        if (token.text == word) return token.text;
    // Mesa counts columns after squeezing each run of blanks into one.
    int column = 1;
    const char* last = line.data();
    for (const Token& token : tokens) {
        column += (token.text.data() > last ? 1 : 0) + static_cast<int>(token.text.size());
        last = token.text.data() + token.text.size();
        if (driver_column > 0 && column > driver_column) return token.text;
    }
    return trim(line);
}

/// The user's files and lines that the lines of a unit came from.
class Places {
public:
    Places(const Unit& unit, Report& report) : unit_{unit}, report_{report} {}

    [[nodiscard]] std::size_t file_count() const { return std::max<std::size_t>(unit_.files.size(), 1); }

    const Source& file(std::size_t index) {
        const Source*& source = sources_[index];
        if (!source)
            source = unit_.origins.empty() ? &report_.add_source(unit_.path, unit_.text)
                                           : &report_.add_source(unit_.files[index].path, unit_.files[index].text);
        return *source;
    }

    Span of(int line, std::string_view word, int column = 0) {
        const auto& origins = unit_.origins;
        const auto origin =
            origins.empty() ? Origin{0, line} : origins[std::min(static_cast<std::size_t>(line), origins.size()) - 1];
        const Source& source = file(origin.file);
        return source.span(place_in(source.line(origin.line), word, column));
    }

private:
    const Unit& unit_;
    Report& report_;
    std::map<std::size_t, const Source*> sources_;
};

/// A compiler gives up at a stray character or a missing brace, and blames something else. False if there is neither.
bool report_cause(const Message& message, const Source& code, const Tokens& tokens, Places& places, Report& report) {
    if (const auto stray = stray_character(message.text, tokens, code.line(message.line)); !stray.empty()) {
        auto [text, help] = explain_stray(stray);
        report.error("shader", places.of(code.line_at(code.span(stray).begin), stray), std::move(text),
                     std::move(help));
        return true;
    }
    for (std::size_t i = 0; i < places.file_count(); ++i) {
        const auto brace = unclosed_brace(message.text, places.file(i).text);
        if (brace.empty()) continue;
        report.error("shader", places.file(i).span(brace), "this '{' is never closed",
                     "add a '}' where its block ends");
        return true;
    }
    return false;
}

}  // namespace

void report_compile_log(std::string_view log, const Unit& unit, const Rewritten& compiled, Report& report) {
    Places places{unit, report};
    const Source code{.text = unit.text};
    const Tokens tokens{code.text};
    int last_line = -1;
    for (auto rest = log; !rest.empty();) {
        auto message = parse_error(std::string{take_line(rest)});
        // Further errors on a line nearly always follow from the first.
        if (!message || message->line == last_line || message->text == "compilation terminated") continue;
        last_line = message->line;
        const auto index = std::clamp(message->line, 1, static_cast<int>(compiled.lines.size())) - 1;
        message->line = compiled.lines[static_cast<std::size_t>(index)];
        if (report_cause(*message, code, tokens, places, report)) return;
        report.error("shader", places.of(message->line, first_quoted(message->text), message->column), message->text,
                     help_for(message->text, tokens, report.error_count()));
    }
    if (last_line < 0) report.error("shader", places.of(1, first_quoted(log)), unadapted(log));
}

void report_problems(std::span<const Problem> problems, const Unit& unit, Report& report) {
    Places places{unit, report};
    for (const Problem& problem : problems)
        report.error("shader", places.of(problem.line, first_quoted(problem.message)), problem.message, problem.help);
}

std::vector<Span> places_of(std::span<const std::string_view> words, const Unit& unit, Report& report) {
    Places places{unit, report};
    const Source code{.text = unit.text};
    std::vector<Span> found;
    found.reserve(words.size());
    for (const auto word : words)
        found.push_back(places.of(code.line_at(static_cast<std::uint32_t>(word.data() - unit.text.data())), word));
    return found;
}

void report_no_group_size(Span program, Report& report) {
    report.error("shader-link", program, "this compute shader does not state the size of its work groups",
                 "add a line such as layout(local_size_x = 8, local_size_y = 8) in; to its source");
}

void report_link_log(std::string_view log, Span program, Report& report) {
    if (log.find("local group size") != log.npos) return report_no_group_size(program, report);
    std::string reasons;
    while (!log.empty()) {
        auto line = trim(take_line(log));
        if (equal_ignoring_case(line.substr(0, 6), "error:")) line = trim(line.substr(6));
        if (!line.empty()) reasons += (reasons.empty() ? "" : "; ") + unadapted(line);
    }
    report.error("shader-link", program, fmt::format("the stages of this shader do not link: {}", reasons),
                 "each stage needs a main, and its inputs must match the outputs of the stage before");
}

}  // namespace limn::glsl
