#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "tml/limits.hpp"
#include "tml/steps.hpp"

namespace limn::tml {
namespace {

constexpr auto ends_word = [] {
    std::array<bool, 256> table{};
    for (const char c : {' ', '\t', '=', '\r'}) table[static_cast<unsigned char>(c)] = true;
    return table;
}();

bool is_blank(char c) { return c == ' ' || c == '\t'; }

class Parser {
public:
    explicit Parser(Tree& tree) : tree_{tree}, source_{*tree.source} {}

    bool parse() {
        // Room that is not used is never touched, whereas growing would hold two copies at once.
        tree_.nodes.reserve(source_.text.size() / 16);
        tree_.tokens.reserve(source_.text.size() / 5);
        for (std::string_view rest = source_.text; !rest.empty() && !tree_.report->full();) parse_line(take_line(rest));
        tree_.link();
        return shape_known_ && !tree_.report->full();
    }

private:
    void parse_line(std::string_view line) {
        const auto indent =
            line.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(line, is_blank) - line.begin()));
        const auto body = line.substr(indent.size());
        if (body.starts_with('#') && trim(body).find('\r') != body.npos) lone_return(body.substr(body.find('\r'), 1));
        if (body.empty() || body[0] == '#') return;

        const auto depth = depth_of(indent, body);
        // After one badly indented line, the depth of the next cannot be judged.
        deepest_ = depth ? *depth + 1 : limits::nesting;
        shape_known_ &= depth.has_value();
        Node node{.first = token_count(), .depth = static_cast<std::uint16_t>(depth.value_or(0))};
        node.broken = !read_words(body, node);
        if (node.broken) {
            tree_.tokens.resize(node.first);
            tree_.tokens.push_back(token_of(body, false));
            node = {.first = node.first, .name_count = 1, .depth = node.depth, .broken = true};
        } else if (tree_.is(tree_.value(node), "{}")) {
            node.has_value = false;
            node.value_count = 0;
        }
        if (shape_known_ && !tree_.nodes.empty() && node.depth > tree_.nodes.back().depth) check_parent(body);
        tree_.nodes.push_back(node);
    }

    void check_parent(std::string_view child) {
        const Node& parent = tree_.nodes.back();
        if (!parent.has_value || tree_.is(tree_.value(parent), "[]")) return;
        shape_known_ =
            fail("indentation", child,
                 fmt::format("this line is under '{}', which already has a value", tree_.text(tree_.name(parent)[0])),
                 "indent it one level less");
    }

    std::optional<std::size_t> depth_of(std::string_view indent, std::string_view body) {
        const auto refuse = [&](std::string_view place, std::string message, std::string help) {
            fail("indentation", place, std::move(message), std::move(help));
            return std::nullopt;
        };
        if (body.starts_with("\xC2\xA0"))
            return refuse(body.substr(0, 2), "this line is indented with a no-break space", "use tabs or spaces");
        if (indent.empty()) return 0;
        if (unit_.empty()) unit_ = indent;

        const std::string_view kind = unit_[0] == '\t' ? "tabs" : "spaces";
        if (std::ranges::count(indent, unit_[0]) != std::ssize(indent))
            return refuse(indent, "tabs and spaces are mixed in the indentation",
                          fmt::format("indent with {} only, as the first indented line does", kind));
        if (indent.size() % unit_.size() != 0)
            return refuse(indent, fmt::format("{} {} are not a whole number of levels", indent.size(), kind),
                          fmt::format("the first indented line makes one level {} {}", unit_.size(), kind));
        const auto depth = indent.size() / unit_.size();
        if (depth > limits::nesting)
            return refuse(body, fmt::format("entries nest deeper than the limit of {}", limits::nesting),
                          "put some of them side by side");
        if (depth > deepest_)
            return refuse(indent, "this line is indented too deeply",
                          tree_.nodes.empty() ? "the first entry is not indented"
                                              : "an entry is at most one level deeper than the one before it");
        return depth;
    }

    bool read_words(std::string_view line, Node& node) {
        const char* at = line.data();
        const char* const end = at + line.size();
        std::string_view equals;
        while (at != end) {
            const char c = *at;
            if (!ends_word[static_cast<unsigned char>(c)] && c != '"') {
                const char* const begin = at;
                while (at != end && !ends_word[static_cast<unsigned char>(*at)]) ++at;
                add_word({begin, at}, false);
            } else if (c == '"') {
                if (!read_quoted(at, end)) return false;
            } else if (c == '=') {
                if (node.has_value)
                    return fail("syntax", {at, 1}, "a line has at most one '='", "put text that holds '=' in quotes");
                equals = {at++, 1};
                node.has_value = true;
                node.name_count = token_count() - node.first;
            } else if (c == '\r' && !trim({at, end}).empty()) {
                return lone_return({at, 1});
            } else {
                ++at;
            }
        }
        if (!node.has_value) node.name_count = token_count() - node.first;
        node.value_count = token_count() - node.first - node.name_count;
        if (node.name_count == 0) return fail("syntax", line, "this line has no name", "write name = value");
        if (node.has_value && node.value_count == 0)
            return fail("syntax", equals, "there is no value after '='", "write name = value, or remove the '='");
        return true;
    }

    bool read_quoted(const char*& at, const char* end) {
        const char* const open = at++;
        bool escaped = false;
        for (; at != end && *at != '"'; ++at) {
            if (*at != '\\' || at + 1 == end) continue;
            escaped = true;
            ++at;
        }
        if (at == end)
            return fail("syntax", {open, end}, "this quoted text does not end", "add a '\"' on the same line");
        const std::string_view inside{open + 1, at++};
        if (escaped)
            tree_.tokens.push_back(tree_.make(unescape(inside), source_.span({open, at}), true));
        else
            add_word(inside, true);
        return true;
    }

    /// Text with a backslash that starts no escape is a Windows path, and is kept whole: "my maps\new.png".
    static std::string unescape(std::string_view quoted) {
        constexpr std::string_view escapes = "\"\\tn";
        constexpr std::string_view meanings = "\"\\\t\n";
        std::string text;
        for (std::size_t i = 0; i < quoted.size(); ++i) {
            if (quoted[i] != '\\') {
                text += quoted[i];
                continue;
            }
            const auto escape = escapes.find(quoted[++i]);
            if (escape == std::string_view::npos) return std::string{quoted};
            text += meanings[escape];
        }
        return text;
    }

    bool lone_return(std::string_view place) {
        return shape_known_ = fail("syntax", place, "this line ends in a carriage return alone",
                                   "save the file with LF or CRLF line endings");
    }

    void add_word(std::string_view word, bool quoted) {
        tree_.tokens.push_back(token_of(word, quoted));
        // Most words of a large file are numbers.
        if (!word.empty() && word[0] > '9') note_feature(word);
    }

    void note_feature(std::string_view word) {
        tree_.uses.templates |= word.ends_with("template");
        tree_.uses.lists |= word == "[]";
        tree_.uses.variables |= word == "variables";
        tree_.uses.expressions |= word[0] == '_';
    }

    [[nodiscard]] Token token_of(std::string_view word, bool quoted) const {
        constexpr std::uint32_t size_mask = (1U << 30U) - 1;
        return {source_.span(word).begin, static_cast<std::uint32_t>(word.size()) & size_mask, quoted};
    }

    [[nodiscard]] std::uint32_t token_count() const { return static_cast<std::uint32_t>(tree_.tokens.size()); }

    bool fail(std::string_view code, std::string_view place, std::string message, std::string help) {
        tree_.report->error(code, source_.span(place), std::move(message), std::move(help));
        return false;
    }

    Tree& tree_;
    const Source& source_;
    std::string_view unit_;
    std::size_t deepest_ = 0;
    bool shape_known_ = true;
};

}  // namespace

bool parse_lines(Tree& tree) { return Parser{tree}.parse(); }

Tokens lex_setting(Tree& tree, const Setting& setting) {
    const auto& source = tree.report->add_source("--set", setting.name + "=" + setting.value);
    const auto value = std::string_view{source.text}.substr(source.text.size() - setting.value.size());
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"'))
        return {tree.make(std::string{value.substr(1, value.size() - 2)}, source.span(value), true)};

    // Commas part numbers too, as in the other options: --set tint=1,0,0.
    auto words = split_words(value, " \t,");
    if (!std::ranges::all_of(words, [](auto word) { return parse_number<double>(word).has_value(); }))
        words = split_words(value);
    Tokens tokens;
    for (const auto word : words) tokens.push_back(tree.make(std::string{word}, source.span(word), false));
    if (tokens.empty()) tokens.push_back(tree.make({}, source.span(value), true));
    return tokens;
}

}  // namespace limn::tml
