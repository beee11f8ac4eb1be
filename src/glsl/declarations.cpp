#include "glsl/declarations.hpp"

#include <algorithm>
#include <initializer_list>

namespace limn::glsl {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// The next `stop` outside brackets, or `end`.
std::size_t find_outside_brackets(const Tokens& tokens, std::size_t at, std::size_t end, std::string_view stop) {
    for (int open = 0; at < end; ++at) {
        const auto text = tokens.text(at);
        open += static_cast<int>(is_one_of(text, {"(", "["})) - static_cast<int>(is_one_of(text, {")", "]"}));
        if (open == 0 && text == stop) break;
    }
    return at;
}

void read_statement(const Tokens& tokens, std::size_t begin, std::size_t end, std::vector<Declaration>& out) {
    Declaration declaration{.begin = begin};
    auto at = begin;
    for (; at < end; ++at) {
        const auto word = tokens.text(at);
        if (word == "layout") {
            declaration.has_layout = true;
            at = find_outside_brackets(tokens, at + 1, end, ")");
        } else if (is_one_of(word, {"uniform", "in", "out", "attribute", "varying"})) {
            declaration.storage = word;
        } else if (is_one_of(word, {"lowp", "mediump", "highp"})) {
            declaration.precision = word;
        } else if (!is_one_of(word, {"flat", "smooth", "noperspective", "centroid", "invariant"})) {
            break;
        }
    }
    if (declaration.storage.empty()) return;
    declaration.type = tokens.text(at++);
    for (; at < end && tokens[at].kind == Token::Kind::name; at = find_outside_brackets(tokens, at, end, ",") + 1) {
        if (!is_one_of(tokens.text(at + 1), {";", ",", "[", "="})) return;
        declaration.name = tokens.text(at);
        declaration.name_at = at;
        declaration.plain = is_one_of(tokens.text(at + 1), {";", ","});
        out.push_back(declaration);
        declaration.first = false;
    }
}

}  // namespace

std::vector<Declaration> declarations_of(const Tokens& tokens) {
    std::vector<Declaration> found;
    std::size_t begin = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const bool interrupts = token.in_directive || token.braces != 0 || token.text == "{" || token.text == "}";
        if (!interrupts && token.text == ";") read_statement(tokens, begin, i, found);
        if (interrupts || token.text == ";") begin = i + 1;
    }
    return found;
}

}  // namespace limn::glsl
