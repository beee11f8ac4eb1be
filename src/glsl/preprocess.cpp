#include "glsl/preprocess.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/condition.hpp"
#include "glsl/limits.hpp"
#include "glsl/macros.hpp"
#include "glsl/tokens.hpp"

namespace limn::glsl {
namespace {

/// Words that did not touch stay apart, so `-w` with -5.7 for w is no decrement.
std::string text_of(std::span<const Word> words, int line, int last_line) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0 && !touch(words[i - 1], words[i])) text += ' ';
        for (; line < words[i].line; ++line) text += '\n';
        text += words[i].text;
    }
    return text.append(static_cast<std::size_t>(std::max(last_line - line, 0)), '\n');
}

/// Yields the words of a text that its conditions keep, and obeys the directives between them.
class Reader {
public:
    Reader(std::string_view source, Macros& macros, std::vector<Problem>& problems)
        : tokens_{source}, counted_{source.data()}, macros_{macros}, problems_{problems} {}

    std::optional<Word> next() {
        while (at_ < tokens_.size()) {
            if (!tokens_[at_].starts_directive) {
                const Word word = take();
                if (active()) return word;
                continue;
            }
            Words words;
            for (const auto end = tokens_.directive_end(at_); at_ < end;) words.push_back(take());
            if (words.size() > 1) obey(words[1], std::span{words}.subspan(2));
        }
        for (; !blocks_.empty(); blocks_.pop_back())
            problems_.push_back({blocks_.back().line, "this #if has no #endif", "add #endif where it ends"});
        return std::nullopt;
    }

private:
    struct Block {
        int line = 1;
        bool active = false;
        bool settled = false;  ///< No later branch can be taken.
    };

    Word take() {
        const auto text = tokens_.text(at_++);
        line_ += static_cast<int>(std::count(counted_, text.data(), '\n'));
        counted_ = text.data();
        return {text, line_};
    }

    [[nodiscard]] bool active() const { return blocks_.empty() || blocks_.back().active; }

    void obey(const Word& name, std::span<const Word> rest) {
        if (is_one_of(name.text, {"if", "ifdef", "ifndef"})) {
            blocks_.push_back({.line = name.line, .settled = !active()});
            branch(name, rest);
        } else if (is_one_of(name.text, {"elif", "else", "endif"})) {
            if (blocks_.empty())
                problems_.push_back({name.line, fmt::format("this #{} has no #if", name.text), "remove it"});
            else if (name.text == "endif")
                blocks_.pop_back();
            else
                branch(name, rest);
        } else if (active()) {
            command(name, rest);
        }
    }

    void command(const Word& name, std::span<const Word> rest) {
        constexpr std::string_view known[] = {"define", "undef", "if",      "ifdef",     "ifndef", "elif", "else",
                                              "endif",  "error", "version", "extension", "pragma", "line", "include"};
        if (name.text == "error") {
            problems_.push_back({name.line, "#error " + text_of(rest, line_, line_), {}});
        } else if (is_one_of(name.text, {"define", "undef"})) {
            if (rest.empty())
                problems_.push_back({name.line, fmt::format("#{} needs a name", name.text), "write one after it"});
            else if (name.text == "define")
                macros_.define(rest);
            else
                macros_.undefine(rest[0].text);
        } else if (std::ranges::find(known, name.text) == std::end(known)) {
            problems_.push_back(
                {name.line, fmt::format("unknown directive '{}'", name.text), suggest(name.text, known)});
        }
    }

    void branch(const Word& name, std::span<const Word> rest) {
        Block& block = blocks_.back();
        block.active = !block.settled && holds(name, rest);
        block.settled |= block.active;
    }

    bool holds(const Word& name, std::span<const Word> rest) {
        if (name.text == "else") return true;
        if (name.text.ends_with("def") && !rest.empty()) return macros_.has(rest[0].text) == (name.text == "ifdef");
        const auto value = evaluate_condition(text_of(macros_.expand(with_defined_answered(rest)), line_, line_));
        if (!value)
            problems_.push_back({name.line, fmt::format("cannot work out this #{}", name.text),
                                 fmt::format("a condition holds whole numbers, macros and operators, at most {} deep",
                                             limits::nesting)});
        return value.value_or(false);
    }

    [[nodiscard]] Words with_defined_answered(std::span<const Word> words) const {
        Words out;
        for (std::size_t i = 0; i < words.size(); ++i) {
            out.push_back(words[i]);
            if (words[i].text != "defined" || i + 1 == words.size()) continue;
            const bool bracketed = i + 3 < words.size() && words[i + 1].text == "(" && words[i + 3].text == ")";
            out.back().text = macros_.has(words[i + (bracketed ? 2 : 1)].text) ? "1" : "0";
            i += bracketed ? 3 : 1;
        }
        return out;
    }

    Tokens tokens_;
    std::size_t at_ = 0;
    int line_ = 1;
    const char* counted_;
    Macros& macros_;
    std::vector<Problem>& problems_;
    std::vector<Block> blocks_;
};

}  // namespace

std::string define_lines(std::span<const Define> defines) {
    std::string lines;
    for (const auto& [name, value] : defines) lines += fmt::format("#define {} {}\n", name, value);
    return lines;
}

Preprocessed preprocess(std::string_view source, std::span<const Define> defines) {
    Preprocessed result;
    Macros macros{result.problems};
    const auto given = define_lines(defines);
    Reader{given, macros, result.problems}.next();
    for (Problem& problem : result.problems) problem.line = 1;

    const auto joined = with_joined_lines(source);
    Reader reader{joined, macros, result.problems};
    const Words words = macros.expand({}, [&] { return reader.next(); });
    result.text = text_of(words, 1, 1 + static_cast<int>(std::ranges::count(joined, '\n')));
    return result;
}

}  // namespace limn::glsl
