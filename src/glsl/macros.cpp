#include "glsl/macros.hpp"

#include <fmt/core.h>

#include "glsl/limits.hpp"
#include "glsl/tokens.hpp"

namespace limn::glsl {

void Macros::define(std::span<const Word> words) {
    Macro& macro = macros_.emplace_back();
    named_[words[0].text] = &macro;
    std::size_t at = 1;
    macro.takes_arguments = words.size() > 1 && words[1].text == "(" && touch(words[0], words[1]);
    if (macro.takes_arguments) {
        for (at = 2; at < words.size() && words[at].text != ")"; ++at)
            if (words[at].text != ",") macro.parameters.emplace(words[at].text, macro.parameters.size());
        if (at++ == words.size())
            return problems_.push_back({words[0].line, "this macro's parameters have no ')'", "close the list"});
    }
    const auto body = words.subspan(at);
    macro.body.assign(body.begin(), body.end());
}

std::optional<Word> Macros::take(Input& input) {
    while (!input.reversed.empty()) {
        Pending next = input.reversed.back();
        input.reversed.pop_back();
        if (next.ends) {
            next.ends->expanding = false;
            continue;
        }
        const auto found = named_.find(next.word.text);
        next.word.spent |= found != named_.end() && found->second->expanding;
        return next.word;
    }
    return input.supply ? input.supply() : std::nullopt;
}

std::optional<std::vector<Words>> Macros::take_arguments(Input& input, const Word& name, const Macro& macro) {
    if (!macro.takes_arguments) return std::vector<Words>{};
    auto word = take(input);
    if (!word || word->text != "(") {
        if (word) input.reversed.push_back({*word});
        return std::nullopt;
    }
    std::vector<Words> arguments(1);
    int open = 0;
    for (word = take(input); word && (open > 0 || word->text != ")"); word = take(input)) {
        open += static_cast<int>(word->text == "(") - static_cast<int>(word->text == ")");
        if (open == 0 && word->text == ",")
            arguments.emplace_back();
        else
            arguments.back().push_back(*word);
    }
    if (macro.parameters.empty() && arguments.size() == 1 && arguments[0].empty()) arguments.clear();
    if (word && arguments.size() == macro.parameters.size()) return arguments;
    problems_.push_back({name.line,
                         word ? fmt::format("the macro '{}' takes {} arguments, not {}", name.text,
                                            macro.parameters.size(), arguments.size())
                              : fmt::format("the call of the macro '{}' has no ')'", name.text),
                         "check its commas and brackets"});
    return std::nullopt;
}

void Macros::spend(std::span<const Word> words) {
    for (const Word& word : words) bytes_ += word.text.size() + 1;
    if (exhausted_ || words.empty() || (bytes_ <= limits::expanded_bytes && depth_ <= limits::nesting)) return;
    exhausted_ = true;
    problems_.push_back({words[0].line,
                         fmt::format("macros grow past {} MiB or nest more than {} deep", limits::expanded_bytes >> 20,
                                     limits::nesting),
                         "use functions for some of them"});
}

void Macros::append(Words& out, std::span<const Word> words, bool paste) {
    spend(words);
    if (paste && !words.empty()) {
        const Word left = out.back();
        spend({&left, 1});
        out.pop_back();
        for (const Token& token : tokenize(made_.emplace_back(std::string{left.text}.append(words[0].text))))
            out.push_back({token.text, left.line});
        words = words.subspan(1);
    }
    out.insert(out.end(), words.begin(), words.end());
}

Words Macros::substitute(const Macro& macro, std::span<const Words> arguments, int line) {
    const Words& body = macro.body;
    const auto pastes_at = [&](std::size_t i) {
        return i + 1 < body.size() && body[i].text == "#" && body[i + 1].text == "#";
    };
    std::vector<std::optional<Words>> expanded(arguments.size());
    Words out;
    std::size_t chain = 0;  // Where the words being pasted together start.
    bool pasting = false;
    for (std::size_t i = 0; i < body.size() && !exhausted_; ++i) {
        if (pastes_at(i)) {
            pasting = true;
            ++i;
            continue;
        }
        if (!pasting) chain = out.size();
        const Word own{body[i].text, line};
        std::span<const Word> words{&own, 1};
        if (const auto found = macro.parameters.find(own.text); found != macro.parameters.end()) {
            const bool as_written = pasting || pastes_at(i + 1);
            auto& known = expanded[found->second];
            if (!as_written && !known) known = expand(arguments[found->second]);
            words = as_written ? arguments[found->second] : *known;
        }
        append(out, words, pasting && out.size() > chain);
        pasting = false;
    }
    return out;
}

Words Macros::expand(std::span<const Word> words, const Supply& supply) {
    ++depth_;
    spend(words);
    Input input{{}, supply};
    const auto put_back = [&](std::span<const Word> these) {
        for (auto i = these.size(); i-- > 0;) input.reversed.push_back({these[i]});
    };
    put_back(words);
    Words out;
    for (auto word = take(input); word && !exhausted_; word = take(input)) {
        if (word->text == "__LINE__") word->text = made_.emplace_back(std::to_string(word->line));
        const auto found = word->spent ? named_.end() : named_.find(word->text);
        Macro* macro = found == named_.end() ? nullptr : found->second;
        if (const auto arguments = macro ? take_arguments(input, *word, *macro) : std::nullopt) {
            const Words body = substitute(*macro, *arguments, word->line);
            macro->expanding = true;
            input.reversed.push_back({{}, macro});
            put_back(body);
        } else {
            out.push_back(*word);
        }
    }
    --depth_;
    return out;
}

}  // namespace limn::glsl
