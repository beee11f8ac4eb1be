#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "glsl/log.hpp"

namespace limn::glsl {

/// A token on its way through the preprocessor.
struct Word {
    std::string_view text;
    int line = 1;
    bool spent = false;  ///< Met inside the macro of its own name, so never to be expanded.
};

using Words = std::vector<Word>;

/// Whether two words stood side by side in one text, as the halves of `+=` do.
[[nodiscard]] inline bool touch(const Word& a, const Word& b) { return a.text.end() == b.text.begin(); }

class Macros {
public:
    /// Gives the words that follow those at hand.
    using Supply = std::function<std::optional<Word>()>;

    explicit Macros(std::vector<Problem>& problems) : problems_{problems} {}

    /// From the name on. The text of the words must outlive this.
    void define(std::span<const Word> words);
    void undefine(std::string_view name) { named_.erase(name); }
    [[nodiscard]] bool has(std::string_view name) const { return named_.contains(name); }

    [[nodiscard]] Words expand(std::span<const Word> words, const Supply& supply = {});

private:
    struct Macro {
        bool takes_arguments = false;
        std::unordered_map<std::string_view, std::size_t> parameters;
        Words body;
        bool expanding = false;
    };
    struct Pending {
        Word word;
        Macro* ends = nullptr;  ///< If set, this is no word but the end of that macro's body.
    };
    struct Input {
        std::vector<Pending> reversed;
        const Supply& supply;
    };

    std::optional<Word> take(Input& input);
    std::optional<std::vector<Words>> take_arguments(Input& input, const Word& name, const Macro& macro);
    Words substitute(const Macro& macro, std::span<const Words> arguments, int line);
    void append(Words& out, std::span<const Word> words, bool paste);
    void spend(std::span<const Word> words);

    std::vector<Problem>& problems_;
    std::deque<Macro> macros_;
    std::unordered_map<std::string_view, Macro*> named_;
    std::deque<std::string> made_;
    std::size_t bytes_ = 0;
    int depth_ = 0;
    bool exhausted_ = false;
};

}  // namespace limn::glsl
