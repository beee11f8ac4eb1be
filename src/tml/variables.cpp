#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "tml/limits.hpp"
#include "tml/steps.hpp"
#include "tml/values.hpp"

namespace limn::tml {
namespace {

struct Variable {
    std::uint32_t node = 0;
    std::optional<Tokens> words;  ///< With other variables replaced; worked out once.
    bool failed = false;
};

class Expander {
public:
    explicit Expander(Tree& tree) : tree_{tree}, written_{std::move(tree.nodes)}, budget_{tree, "variables"} {
        tree_.nodes.clear();
        tree_.nodes.reserve(2 * written_.size());
    }

    bool run(std::span<Setting> settings) {
        const auto count = static_cast<std::uint32_t>(written_.size());
        const auto is_section = [&](std::uint32_t i) { return tree_.is(tree_.name(written_[i]), "variables"); };
        bool any = false;
        for (std::uint32_t i = 0; i < count; i = written_[i].end) {
            if (!is_section(i)) continue;
            any = true;
            for (auto child = i + 1; child < written_[i].end; child = written_[child].end) define(child);
        }
        if (!any) {
            tree_.nodes = std::move(written_);
            return true;
        }
        for (auto& setting : settings) apply(setting);
        for (const auto& variable : variables_) check_unused(variable.second);
        for (std::uint32_t i = 0; i < count; i = written_[i].end)
            if (!is_section(i)) emit(i, written_[i].end, 0);
        tree_.link();
        return !budget_.spent();
    }

private:
    void define(std::uint32_t index) {
        const Node& node = written_[index];
        const Token name = tree_.name(node)[0];
        if (node.broken) return;
        if (node.name_count != 1 || (!node.has_value && node.end == index + 1))
            error(name, "a variable is one name with a value", "write NAME = value");
        else if (!variables_.emplace(tree_.text(name), Variable{index}).second)
            error(name, fmt::format("there is already a variable '{}'", tree_.text(name)), "rename one of them");
        else
            tree_.variables.push_back(node);
    }

    /// So that a mistake shows when it is made, and not when the variable is first used.
    void check_unused(const Variable& variable) {
        for (const Token word : tree_.value(written_[variable.node]))
            if (!variable.words && is_use(word) && !object_of(word)) words_of(word);
    }

    void apply(Setting& setting) {
        for (const auto& variable : variables_) setting.choices.emplace_back(variable.first);
        const auto found = variables_.find(setting.name);
        if (found == variables_.end() || !written_[found->second.node].has_value) return;
        found->second.words = lex_setting(tree_, setting);
        setting.used = true;
    }

    void emit(std::uint32_t begin, std::uint32_t end, std::size_t depth) {
        for (auto i = begin; i < end && !budget_.spent(); ++i) {
            Node node = written_[i];
            const auto level = depth + node.depth - written_[begin].depth;
            if (!open_.empty() && !budget_.spend(0, level, outermost_)) return;
            node.depth = static_cast<std::uint16_t>(level);
            const auto words = tree_.words(node);
            bool has_use = false;
            for (const Token word : words) {
                if (std::ranges::count(tree_.text(word), '$') == 0) continue;
                if (is_use(word))
                    has_use = true;
                else
                    note_mentions(word);
            }
            if (has_use)
                emit_replaced(node);
            else
                tree_.nodes.push_back(node);
        }
    }

    /// Keeps the text of each variable that is named inside a word, for `Document::with_variables`.
    void note_mentions(Token word) {
        const auto text = tree_.text(word);
        for (auto open = text.find("$("); open != text.npos; open = text.find("$(", open + 2)) {
            const auto length = text.substr(open, longest_name).find(')');
            if (length == text.npos || !variables_.contains(text.substr(open + 2, length - 2))) continue;
            const Token use = tree_.make(std::string{text.substr(open, length + 1)}, tree_.span(word), false);
            const Tokens* words = words_of(use);
            if (!words) continue;
            const auto [known, is_new] = tree_.variable_texts.try_emplace(std::string{name_of(use)});
            if (is_new) known->second = joined({tree_, *words, use});
            if (!budget_.spend(known->second.size(), 0, tree_.span(word))) return;
        }
    }

    void emit_replaced(Node node) {
        const Variable* object = node.value_count == 1 ? object_of(tree_.value(node)[0]) : nullptr;
        Tokens name;
        Tokens value;
        if (!append(tree_.name(node), name) || (!object && !append(tree_.value(node), value)) || name.empty()) {
            node.broken = true;
            tree_.nodes.push_back(node);
            return;
        }
        const Token use = object ? tree_.value(node)[0] : Token{};
        node.has_value &= !object;
        node.broken |= object && !enter(use);
        tree_.nodes.push_back(tree_.reworded(node, name, value));
        if (!object || node.broken) return;
        emit(object->node + 1, written_[object->node].end, node.depth + 1U);
        open_.pop_back();
    }

    bool append(std::span<const Token> words, Tokens& out) {
        bool fine = true;
        for (const Token word : words) {
            if (!is_use(word)) {
                out.push_back(word);
            } else if (const Tokens* value = words_of(word);
                       value && budget_.spend(value->size(), 0, tree_.span(word))) {
                out.insert(out.end(), value->begin(), value->end());
            } else {
                fine = false;
            }
        }
        return fine;
    }

    const Tokens* words_of(Token use) {
        const auto found = variables_.find(name_of(use));
        if (found == variables_.end()) {
            std::vector<std::string_view> names;
            if (worth_searching(variables_.size(), tree_.report->error_count()))
                for (const auto& variable : variables_) names.push_back(variable.first);
            error(use, fmt::format("there is no variable '{}'", name_of(use)), suggest(name_of(use), names));
            return nullptr;
        }
        Variable& variable = found->second;
        if (object_of(use)) {
            error(use, fmt::format("variable '{}' is an object", name_of(use)),
                  "use it as a whole value: key = $(NAME)");
        } else if (!variable.words && !variable.failed && enter(use)) {
            Tokens words;
            variable.failed = !append(tree_.value(written_[variable.node]), words);
            if (!variable.failed) variable.words = std::move(words);
            open_.pop_back();
        }
        return variable.words ? &*variable.words : nullptr;
    }

    /// The object that a word stands for, through any variables that only name another.
    [[nodiscard]] const Variable* object_of(Token word) const {
        for (std::size_t links = 0; links < limits::chain && is_use(word); ++links) {
            const auto found = variables_.find(name_of(word));
            if (found == variables_.end()) break;
            const Node& node = written_[found->second.node];
            if (!node.has_value) return &found->second;
            if (node.value_count != 1) break;
            word = tree_.value(node)[0];
        }
        return nullptr;
    }

    bool enter(Token use) {
        if (open_.empty()) outermost_ = tree_.span(use);
        if (std::ranges::find(open_, name_of(use)) != open_.end())
            return error(use, fmt::format("variable '{}' uses itself", name_of(use)), "break the loop");
        if (open_.size() == limits::chain)
            return error(use, fmt::format("variables use each other more than {} deep", limits::chain),
                         "write some of the values out");
        open_.push_back(name_of(use));
        return true;
    }

    [[nodiscard]] bool is_use(Token word) const {
        const auto text = tree_.text(word);
        return text.starts_with("$(") && text.find(')') == text.size() - 1;
    }

    [[nodiscard]] std::string_view name_of(Token use) const {
        const auto text = tree_.text(use);
        return text.substr(2, text.size() - 3);
    }

    bool error(Token place, std::string message, std::string help) {
        tree_.report->error("variable", tree_.span(place), std::move(message), std::move(help));
        return false;
    }

    Tree& tree_;
    std::vector<Node> written_;
    Budget budget_;
    std::map<std::string_view, Variable> variables_;
    std::vector<std::string_view> open_;
    Span outermost_;
};

}  // namespace

bool expand_variables(Tree& tree, std::span<Setting> settings) { return Expander{tree}.run(settings); }

}  // namespace limn::tml
