#include "glsl/log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>
#include <set>

#include "core/searching.hpp"
#include "core/text.hpp"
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

std::string_view first_quoted(std::string_view text) {
    const auto open = text.find_first_of("'\"");
    if (open == text.npos) return {};
    text.remove_prefix(open + 1);
    return text.substr(0, text.find_first_of("'\"("));
}

/// The word the message quotes, else the one at the driver's column, else the whole line.
std::string_view place_in(std::string_view line, const Message& message) {
    const auto tokens = tokenize(line);
    const auto quoted = first_quoted(message.text);
    for (const Token& token : tokens)
        if (token.text == quoted) return token.text;
    // Mesa counts columns after squeezing each run of blanks into one.
    int column = 1;
    const char* last = line.data();
    for (const Token& token : tokens) {
        column += (token.text.data() > last ? 1 : 0) + static_cast<int>(token.text.size());
        last = token.text.data() + token.text.size();
        if (message.column > 0 && column > message.column) return token.text;
    }
    return trim(line);
}

std::string help_for(const Message& message, const Tokens& tokens, std::size_t earlier_errors) {
    const auto says = [&](std::string_view words) { return message.text.find(words) != message.text.npos; };
    if (says("syntax error")) return "look for a missing ';' or bracket here or at the end of the line before";
    if (!says("undeclared") && !says("undefined variable") && !says("no function with name") &&
        !says("no matching overloaded"))
        return {};
    const auto unknown = first_quoted(message.text);
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < tokens.size() && worth_searching(tokens.size(), earlier_errors); ++i)
        if (tokens[i].kind == Token::Kind::name && tokens[i].text != unknown) names.insert(tokens[i].text);
    const auto best = nearest(unknown, std::vector<std::string_view>{names.begin(), names.end()});
    return best ? fmt::format("did you mean '{}'?", *best) : "declare it before this line";
}

/// Reports at the line of the user's file that a line of a unit came from.
class Places {
public:
    Places(const Unit& unit, Report& report) : unit_{unit}, report_{report} {}

    void error(int line, const Message& message, std::string help) {
        const bool mapped = !unit_.origins.empty();
        const auto origin = mapped ? unit_.origins[static_cast<std::size_t>(line - 1)] : Origin{0, line};
        const Source*& source = sources_[origin.file];
        if (!source)
            source = mapped ? &report_.add_source(unit_.files[origin.file].path, unit_.files[origin.file].text)
                            : &report_.add_source(unit_.path, unit_.text);
        report_.error("shader", source->span(place_in(source->line(origin.line), message)), message.text,
                      std::move(help));
    }

private:
    const Unit& unit_;
    Report& report_;
    std::map<std::size_t, const Source*> sources_;
};

}  // namespace

void report_compile_log(std::string_view log, const Unit& unit, const Rewritten& compiled, Report& report) {
    Places places{unit, report};
    const Tokens tokens{unit.text};
    int last_line = -1;
    for (auto rest = log; !rest.empty();) {
        const auto message = parse_error(std::string{take_line(rest)});
        // Further errors on a line nearly always follow from the first.
        if (!message || message->line == last_line || message->text == "compilation terminated") continue;
        last_line = message->line;
        const auto index = std::clamp(message->line, 1, static_cast<int>(compiled.lines.size())) - 1;
        places.error(compiled.lines[static_cast<std::size_t>(index)], *message,
                     help_for(*message, tokens, report.error_count()));
    }
    if (last_line < 0) places.error(1, {.text = unadapted(log)}, {});
}

void report_problems(std::span<const Problem> problems, const Unit& unit, Report& report) {
    Places places{unit, report};
    for (const Problem& problem : problems) places.error(problem.line, {.text = problem.message}, problem.help);
}

void report_link_log(std::string_view log, Span program, Report& report) {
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
