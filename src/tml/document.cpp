#include "tml/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tml/limits.hpp"
#include "tml/steps.hpp"

namespace limn::tml {

Span Words::span() const {
    if (empty()) return owner().span();
    const Span first = (*this)[0].span();
    const Span last = (*this)[size() - 1].span();
    const bool together = first.file == last.file && first.begin <= last.begin &&
                          tree_->report->source(first.file).text.find('\n', first.begin) >= last.begin;
    return together ? Span{first.file, first.begin, last.end} : owner().span();
}

bool Budget::spend(std::size_t words, std::size_t depth, Span cause) {
    ++entries_;
    words_ += words;
    if (spent_) return false;
    spent_ = entries_ > limits::added_entries || words_ > limits::added_words || depth > limits::nesting;
    if (spent_)
        tree_.report->error("limit", cause,
                            fmt::format("{} expand past the limit of {} entries, {} words or {} levels", what_,
                                        limits::added_entries, limits::added_words, limits::nesting),
                            "look for one that repeats another many times over");
    return !spent_;
}

void flatten_lists(Tree& tree) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < tree.nodes.size();) {
        Node node = tree.nodes[i++];
        if (tree.is(tree.value(node), "[]")) {
            Tokens elements;
            for (; i < node.end; ++i) {
                const Node& element = tree.nodes[i];
                const auto words = tree.name(element);
                if (element.has_value)
                    tree.report->error("syntax", tree.span(words[0]), "an element of a list has no '='",
                                       "write one value a line");
                node.broken |= element.broken || element.has_value;
                if (!tree.is(words, "[]")) elements.insert(elements.end(), words.begin(), words.end());
            }
            node = tree.reworded(node, copy_of(tree.name(node)), elements);
        }
        tree.nodes[kept++] = node;
    }
    tree.nodes.resize(kept);
    tree.link();
}

std::unique_ptr<Document> Document::read(const Source& source, Report& report, std::span<Setting> settings) {
    auto document = std::make_unique<Document>();
    Tree& tree = document->tree_;
    tree.source = &source;
    tree.report = &report;
    if (!parse_lines(tree)) return nullptr;
    if (tree.uses.templates && !expand_templates(tree)) return nullptr;
    if (tree.uses.lists) flatten_lists(tree);
    if (tree.uses.variables && !expand_variables(tree, settings)) return nullptr;
    // A setting may bring an expression into a file that has none.
    if (tree.uses.expressions || std::ranges::any_of(settings, &Setting::used)) evaluate_expressions(tree);
    return document;
}

std::string Document::with_variables(std::string_view text) const {
    std::string result;
    for (auto open = text.find("$("); open != text.npos; open = text.find("$(")) {
        const auto length = text.substr(open, longest_name).find(')');
        const auto found = length == text.npos ? tree_.variable_texts.end()
                                               : tree_.variable_texts.find(text.substr(open + 2, length - 2));
        const bool known = found != tree_.variable_texts.end();
        result.append(text.substr(0, open)).append(known ? found->second : "$(");
        text.remove_prefix(open + (known ? length + 1 : 2));
    }
    return result.append(text);
}

std::vector<Words> Document::variables() const {
    std::vector<Words> all;
    for (const Node& node : tree_.variables) all.emplace_back(tree_, tree_.value(node), tree_.name(node)[0]);
    return all;
}

Words Document::words_of(const Setting& setting) {
    const Tokens& tokens = settings_.emplace_back(lex_setting(tree_, setting));
    return {tree_, tokens, tree_.make(setting.name, tree_.span(tokens[0]), false)};
}

}  // namespace limn::tml
