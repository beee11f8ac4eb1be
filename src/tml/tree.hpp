#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/report.hpp"

namespace limn::tml {

/// A word in eight bytes, so that a mesh of millions of numbers is cheap.
struct Token {
    std::uint32_t begin = 0;  ///< Offset in the source, or an index into `Tree::made`.
    std::uint32_t size : 30 = 0;
    bool quoted : 1 = false;
    bool made : 1 = false;
};

/// One entry. Its name and then its value are consecutive in `Tree::tokens`.
struct Node {
    std::uint32_t first = 0;
    std::uint32_t name_count = 0;
    std::uint32_t value_count = 0;
    std::uint32_t end = 0;  ///< The node after the last descendant; set by `Tree::link`.
    std::uint16_t depth = 0;
    bool has_value = false;
    bool broken = false;  ///< Its problem is already reported.
};

using Tokens = std::vector<Token>;

/// Entries in file order, each followed by its descendants. Readers use `Entry`; only parsing and expansion use this.
struct Tree {
    /// A word whose text is not in the source: unescaped, computed or set from outside.
    struct Made {
        std::string text;
        Span span;
    };

    /// Each step of expansion walks the whole tree, so it is left out when no word calls for it.
    struct Uses {
        bool templates = false;
        bool lists = false;
        bool variables = false;
        bool expressions = false;
    };

    const Source* source = nullptr;
    Report* report = nullptr;
    std::vector<Node> nodes;
    Tokens tokens;
    std::deque<Made> made;
    std::map<std::string, std::string, std::less<>> variable_texts;  ///< Of those named inside quoted text.
    std::vector<Node> variables;                                     ///< As they are written.
    Uses uses;

    [[nodiscard]] std::string_view text(Token token) const {
        return token.made ? made[token.begin].text : std::string_view{source->text.data() + token.begin, token.size};
    }
    [[nodiscard]] Span span(Token token) const {
        const std::uint32_t quote = token.quoted ? 1 : 0;
        return token.made ? made[token.begin].span
                          : Span{source->id, token.begin - quote, token.begin + token.size + quote};
    }
    [[nodiscard]] bool is(Token token, std::string_view bare) const { return !token.quoted && text(token) == bare; }
    [[nodiscard]] bool is(std::span<const Token> words, std::string_view bare) const {
        return words.size() == 1 && is(words[0], bare);
    }
    /// These views end when tokens are added.
    [[nodiscard]] std::span<const Token> name(const Node& node) const {
        return {tokens.data() + node.first, node.name_count};
    }
    [[nodiscard]] std::span<const Token> value(const Node& node) const {
        return {tokens.data() + node.first + node.name_count, node.value_count};
    }
    [[nodiscard]] std::span<const Token> words(const Node& node) const {
        return {tokens.data() + node.first, node.name_count + node.value_count};
    }

    Token make(std::string text, Span span, bool quoted);
    /// `node` with other words, which must not be views of `tokens`.
    Node reworded(Node node, const Tokens& name, const Tokens& value);
    /// Sets every `end` from the depths.
    void link();
};

[[nodiscard]] inline Tokens copy_of(std::span<const Token> words) { return {words.begin(), words.end()}; }

}  // namespace limn::tml
