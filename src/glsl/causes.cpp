#include "glsl/causes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/encoding.hpp"
#include "core/keyword.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::glsl {
namespace {

bool says(std::string_view message, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](auto phrase) { return message.find(phrase) != message.npos; });
}

/// The line that the source lacks if it is in an early GLSL; else empty.
std::string_view later_version(const Tokens& tokens) {
    const Version version = version_of(tokens);
    return version.has_in_out() ? "" : version.es ? "#version 300 es" : "#version 330";
}

std::string help_for_unknown(std::string_view name, const Tokens& tokens, std::size_t earlier_errors) {
    if (name == "iGlobalTime" && tokens.mentions("iTime")) return "Shadertoy has renamed it: write iTime";
    const bool is_later = is_one_of(name, {"texture", "textureLod", "textureSize", "texelFetch", "round", "trunc",
                                           "sinh", "cosh", "tanh", "inverse"});
    if (const auto line = is_later ? later_version(tokens) : ""; !line.empty())
        return fmt::format("it came with a later GLSL: begin the file with {}{}", line,
                           name == "texture" ? ", or write texture2D" : "");
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < tokens.size() && worth_searching(tokens.size(), earlier_errors); ++i)
        if (tokens[i].kind == Token::Kind::name && tokens[i].text != name) names.insert(tokens[i].text);
    const auto best = nearest(name, std::vector<std::string_view>{names.begin(), names.end()});
    return best ? fmt::format("did you mean '{}'?", *best) : "declare it before this line";
}

struct Brace {
    std::string_view text;
    std::string_view indent;  ///< Of its line.
};

}  // namespace

std::string_view first_quoted(std::string_view message) {
    const auto open = message.find_first_of("'\"");
    if (open == message.npos) return {};
    message.remove_prefix(open + 1);
    return message.substr(0, message.find_first_of("'\"("));
}

std::string help_for(std::string_view message, const Tokens& tokens, std::size_t earlier_errors) {
    if (says(message, {"syntax error"}))
        return "look for a missing ';' or bracket here or at the end of the line before";
    if (says(message, {"undeclared", "undefined variable", "no function with name", "no matching overloaded"}))
        return help_for_unknown(first_quoted(message), tokens, earlier_errors);
    const auto line =
        says(message, {"not supported for this version", "in GLSL 1.", "in GLSL ES 1."}) ? later_version(tokens) : "";
    return line.empty() ? "" : fmt::format("this needs a later GLSL: begin the file with {}", line);
}

std::string_view stray_character(std::string_view message, const Tokens& tokens, std::string_view line) {
    const bool at_character = says(message, {"unexpected token", "end of file"});
    if (!at_character && !says(message, {"syntax error"})) return {};
    std::string_view in_macro;
    for (std::size_t i = 0; i < tokens.size() && tokens[i].text.begin() < line.end(); ++i) {
        if ((tokens[i].text[0] & 0x80) == 0) continue;
        if (tokens[i].text.begin() >= line.begin()) return tokens[i].text;
        if (at_character && tokens[i].in_directive) in_macro = tokens[i].text;
    }
    return in_macro;
}

Explanation explain_stray(std::string_view character) {
    if (!first_foreign_byte(character).empty()) return {"GLSL allows this character only in a comment"};
    constexpr Keyword<char> lookalikes[] = {{"\u2010", '-'}, {"\u2011", '-'}, {"\u2013", '-'}, {"\u2014", '-'},
                                            {"\u2212", '-'}, {"\u00D7", '*'}, {"\u00F7", '/'}, {"\uFF08", '('},
                                            {"\uFF09", ')'}, {"\uFF0C", ','}, {"\uFF1B", ';'}};
    const auto* meant = find_named(lookalikes, character);
    return {fmt::format("GLSL allows '{}' (U+{:04X}) only in a comment", character, first_code_point(character)),
            meant ? fmt::format("write a plain '{}'", meant->value)
                  : "remove it; a name holds only the letters A to Z, digits and '_'"};
}

std::string_view unclosed_brace(std::string_view message, std::string_view source) {
    if (!says(message, {"unexpected '{'", "unexpected LEFT_BRACE", "end of file", "unexpected $end"})) return {};
    std::vector<Brace> open;
    std::string_view suspect;
    std::string_view indent;
    const char* last = source.data();
    for (const Token& token : tokenize(source)) {
        const std::string_view gap{last, token.text.data()};
        last = token.text.end();
        const auto line_break = gap.rfind('\n');
        if (line_break != gap.npos) indent = gap.substr(line_break + 1);
        if (token.in_directive) continue;
        if (token.text == "{") open.push_back({token.text, indent});
        if (token.text != "}" || open.empty()) continue;
        const Brace closed = open.back();
        open.pop_back();
        // A closing brace that lines up with the enclosing block was meant for that one.
        if (open.empty())
            suspect = {};
        else if (suspect.empty() && line_break != gap.npos && indent == open.back().indent && indent != closed.indent)
            suspect = closed.text;
    }
    return open.empty() || !suspect.empty() ? suspect : open.back().text;
}

}  // namespace limn::glsl
