#include "glsl/declarations.hpp"

namespace limn::glsl {
namespace {

void read_statement(const Tokens& tokens, std::size_t begin, std::size_t end, std::vector<Declaration>& out) {
    Declaration declaration{.begin = begin};
    auto at = begin;
    for (; at < end; ++at) {
        const auto word = tokens.text(at);
        if (word == "layout") {
            declaration.has_layout = true;
            at = tokens.find(at + 2, ";");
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
    for (; at < end && tokens[at].kind == Token::Kind::name; at = tokens.find(at, ",;") + 1) {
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

std::vector<std::string_view> input_layout_of(const Tokens& tokens) {
    std::vector<std::string_view> words;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.text(i) != "layout" || tokens[i].in_directive || tokens[i].conditions > 0) continue;
        const auto close = tokens.find(i + 2, ";");
        if (tokens.text(close + 1) == "in" && tokens.text(close + 2) == ";")
            for (auto at = i + 2; at < close; ++at) words.push_back(tokens.text(at));
        i = close;
    }
    return words;
}

}  // namespace limn::glsl
