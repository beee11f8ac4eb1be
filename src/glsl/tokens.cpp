#include "glsl/tokens.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace limn::glsl {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_part(char c) { return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// The length of the comment, continued line or blank at the start of `rest`. A line's end is none of them.
std::size_t gap_length(std::string_view rest) {
    if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    if (rest.starts_with("\\\n")) return 2;
    if (rest.starts_with("\\\r\n")) return 3;
    if (rest.starts_with("//")) {
        auto end = rest.find('\n');
        while (end != rest.npos && (rest.substr(0, end).ends_with('\\') || rest.substr(0, end).ends_with("\\\r")))
            end = rest.find('\n', end + 1);
        return std::min(end, rest.size());
    }
    // Web pages indent code with no-break and wide spaces.
    for (const std::string_view space : {"\u00A0", "\u202F", "\u3000"})
        if (rest.starts_with(space)) return space.size();
    return std::string_view{" \t\r\f\v"}.find(rest[0]) == rest.npos ? 0 : 1;
}

Token first_token(std::string_view rest) {
    std::size_t end = 1;
    if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
        const auto signs_exponent = [&] {
            return (rest[end] == '-' || rest[end] == '+') && (rest[end - 1] | ' ') == 'e' && (rest[1] | ' ') != 'x';
        };
        while (end < rest.size() && (is_name_part(rest[end]) || rest[end] == '.' || signs_exponent())) ++end;
        return {rest.substr(0, end), Token::Kind::number};
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n') end += rest[end] == '\\' ? 2 : 1;
        return {rest.substr(0, end < rest.size() && rest[end] == rest[0] ? end + 1 : end)};
    }
    if (!is_name_part(rest[0])) {
        while ((rest[0] & 0x80) != 0 && end < rest.size() && (rest[end] & 0xC0) == 0x80) ++end;
        return {rest.substr(0, end)};
    }
    while (end < rest.size() && is_name_part(rest[end])) ++end;
    return {rest.substr(0, end), Token::Kind::name};
}

void count_nesting(std::vector<Token>& tokens) {
    int braces = 0;
    int conditions = 0;
    bool opens = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (opens && (token.starts_directive || !token.in_directive)) {
            ++conditions;
            opens = false;
        }
        if (token.starts_directive && i + 1 < tokens.size()) {
            opens = tokens[i + 1].text.starts_with("if");
            conditions -= tokens[i + 1].text == "endif" ? 1 : 0;
        }
        if (!token.in_directive && token.text == "}") --braces;
        token.braces = braces;
        token.conditions = conditions;
        if (!token.in_directive && token.text == "{") ++braces;
    }
}

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    bool line_start = true;
    bool in_directive = false;
    while (!source.empty()) {
        if (source[0] == '\n') {
            line_start = true;
            in_directive = false;
            source.remove_prefix(1);
        } else if (const auto gap = gap_length(source); gap > 0) {
            source.remove_prefix(gap);
        } else {
            Token token = first_token(source);
            token.starts_directive = line_start && token.text == "#";
            in_directive |= token.starts_directive;
            token.in_directive = in_directive;
            line_start = false;
            tokens.push_back(token);
            source.remove_prefix(token.text.size());
        }
    }
    count_nesting(tokens);
    return tokens;
}

std::string with_joined_lines(std::string_view source) {
    std::string joined;
    std::size_t owed = 0;
    for (auto end = source.find('\n'); end != source.npos; end = source.find('\n')) {
        const auto line = source.substr(0, end);
        source.remove_prefix(end + 1);
        ++owed;
        if (line.ends_with('\\') || line.ends_with("\\\r"))
            joined += line.substr(0, line.rfind('\\'));
        else
            joined.append(line).append(std::exchange(owed, 0), '\n');
    }
    return joined.append(source).append(owed, '\n');
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::size_t Tokens::find(std::size_t index, std::string_view stops) const {
    for (int open = 0; index < size(); ++index) {
        const char first = all_[index].text[0];
        if (open == 0 && stops.find(first) != stops.npos) break;
        if (first == '(' || first == '[' || first == '{') ++open;
        if ((first == ')' || first == ']' || first == '}') && --open < 0) break;
    }
    return std::min(index, size());
}

bool Tokens::has_procedure(std::string_view name) const {
    for (std::size_t i = 1; i < size(); ++i)
        if (text(i) == name && text(i - 1) == "void" && text(i + 1) == "(") return true;
    return false;
}

bool Tokens::mentions(std::string_view name) const { return std::ranges::find(all_, name, &Token::text) != all_.end(); }

std::size_t Tokens::directive_end(std::size_t index) const {
    do ++index;
    while (index < size() && all_[index].in_directive && !all_[index].starts_directive);
    return index;
}

std::string_view Tokens::between(std::size_t begin, std::size_t end) const {
    return {all_[begin].text.data(), all_[end - 1].text.data() + all_[end - 1].text.size()};
}

Version version_of(const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!tokens.is_directive(i, "version")) continue;
        const int number = parse_number<int>(tokens.text(i + 2)).value_or(110);
        return {number, number == 100 || tokens.text(i + 3) == "es", true};
    }
    return {};
}

}  // namespace limn::glsl
