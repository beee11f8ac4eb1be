#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace limn::glsl {

struct Token {
    enum class Kind : std::uint8_t { name, number, symbol };

    std::string_view text;
    Kind kind = Kind::symbol;
    bool in_directive = false;
    bool starts_directive = false;  ///< The '#'.
    int braces = 0;                 ///< Open around it.
    int conditions = 0;             ///< #if blocks open around it. Their own lines count as outside.
};

/// Splits C-like source without preprocessing it. Comments and white space give no tokens; a symbol is one character.
[[nodiscard]] std::vector<Token> tokenize(std::string_view source);

/// Joins each line that ends in a backslash to the next. Later lines keep their numbers.
[[nodiscard]] std::string with_joined_lines(std::string_view source);

[[nodiscard]] bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

/// The tokens of one source, with the questions that rewriting asks of them.
class Tokens {
public:
    explicit Tokens(std::string_view source) : source_{source}, all_{tokenize(source)} {}

    [[nodiscard]] std::string_view source() const { return source_; }
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] const Token& operator[](std::size_t index) const { return all_[index]; }
    /// Empty past either end.
    [[nodiscard]] std::string_view text(std::size_t index) const { return index < size() ? all_[index].text : ""; }
    [[nodiscard]] bool mentions(std::string_view name) const;
    [[nodiscard]] bool is_directive(std::size_t index, std::string_view name) const {
        return all_[index].starts_directive && text(index + 1) == name && all_[index + 1].in_directive;
    }
    /// The token after the directive that starts at `index`.
    [[nodiscard]] std::size_t directive_end(std::size_t index) const;
    /// The first of `stops` from `index` on that is outside any brackets opened since, else the bracket that closes
    /// one opened before, else the end.
    [[nodiscard]] std::size_t find(std::size_t index, std::string_view stops = {}) const;
    /// Whether `void NAME(` occurs.
    [[nodiscard]] bool has_procedure(std::string_view name) const;
    /// The source from token `begin` up to, but without, token `end`.
    [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const;

private:
    std::string_view source_;
    std::vector<Token> all_;
};

struct Version {
    int number = 110;
    bool es = false;
    bool stated = false;

    /// Whether inputs and outputs are written `in` and `out`, and may be flat.
    [[nodiscard]] bool has_in_out() const { return number >= (es ? 300 : 130); }
};

[[nodiscard]] Version version_of(const Tokens& tokens);

}  // namespace limn::glsl
