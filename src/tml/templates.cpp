#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "core/searching.hpp"
#include "core/text.hpp"
#include "tml/limits.hpp"
#include "tml/steps.hpp"

namespace limn::tml {
namespace {

struct Template {
    std::vector<std::string_view> parameters;
    std::uint32_t begin = 0;  ///< Of the body, in the nodes as written.
    std::uint32_t end = 0;
    std::map<std::string_view, std::size_t> positions;  ///< Of the parameters.
};

struct Call {
    std::string_view name;
    const Template* target = nullptr;
    Tokens words;
    std::vector<std::uint32_t> argument_starts;  ///< Into `words`, with the end last.
};

class Expander {
public:
    explicit Expander(Tree& tree) : tree_{tree}, written_{std::move(tree.nodes)}, budget_{tree, "templates"} {
        tree_.nodes.clear();
        tree_.nodes.reserve(2 * written_.size());
    }

    bool run() {
        const auto count = static_cast<std::uint32_t>(written_.size());
        const auto is_template = [&](std::uint32_t i) { return tree_.is(tree_.name(written_[i]), "template"); };
        for (std::uint32_t i = 0; i < count; i = written_[i].end)
            if (is_template(i)) define(i);
        for (std::uint32_t i = 0; i < count; i = written_[i].end)
            if (!is_template(i)) emit(i, written_[i].end, 0);
        tree_.link();
        return !budget_.spent();
    }

private:
    void define(std::uint32_t index) {
        Template definition{.begin = index + 1, .end = written_[index].end};
        std::optional<Token> name;
        bool has_parameters = false;
        for (; definition.begin < definition.end; definition.begin = written_[definition.begin].end) {
            const Node& node = written_[definition.begin];
            if (!name && tree_.is(tree_.name(node), "name") && node.value_count == 1) {
                name = tree_.value(node)[0];
            } else if (!has_parameters && tree_.is(tree_.name(node), "parameters") && node.has_value) {
                has_parameters = true;
                if (tree_.is(tree_.value(node), "none") || tree_.is(tree_.value(node), "[]")) {
                    for (auto i = definition.begin + 1; i < node.end; ++i)
                        definition.parameters.push_back(tree_.text(tree_.name(written_[i])[0]));
                } else {
                    for (const Token word : tree_.value(node)) definition.parameters.push_back(tree_.text(word));
                }
            } else {
                break;
            }
        }
        for (std::size_t i = 0; i < definition.parameters.size(); ++i)
            definition.positions.emplace(definition.parameters[i], i);
        if (!name)
            error(tree_.name(written_[index])[0], "this template has no name", "begin it with name = NAME");
        else if (!templates_.emplace(tree_.text(*name), std::move(definition)).second)
            error(*name, fmt::format("there is already a template '{}'", tree_.text(*name)), "rename one of them");
    }

    /// Copies written entries to the tree, the first of them at `depth`.
    void emit(std::uint32_t begin, std::uint32_t end, std::size_t depth) {
        for (auto i = begin; i < end && !budget_.spent(); ++i) {
            Node node = written_[i];
            const auto level = depth + node.depth - written_[begin].depth;
            if (!spend(node.name_count + node.value_count, level)) return;
            node.depth = static_cast<std::uint16_t>(level);
            if (!needs_work(node)) {
                tree_.nodes.push_back(node);
                continue;
            }
            auto name = substituted(tree_.name(node));
            if (is_call(name) && !node.has_value) {
                emit_call(std::move(name), node, written_[i].end > i + 1);
                continue;
            }
            auto value = substituted(tree_.value(node));
            node.broken |= !replace_call(name) || !replace_call(value);
            if (spend(name.size() + value.size(), level)) tree_.nodes.push_back(tree_.reworded(node, name, value));
        }
    }

    /// The lines under a call follow its body at their own depth, which hangs them on the body's last entry.
    void emit_call(Tokens words, Node node, bool has_children) {
        const Token keyword = words[0];
        const auto first = tree_.nodes.size();
        if (enter(std::move(words))) {
            emit(calls_.back().target->begin, calls_.back().target->end, node.depth);
            calls_.pop_back();
            if (!has_children || budget_.spent()) return;
            auto last = tree_.nodes.size();
            while (last > first && tree_.nodes[last - 1].depth > node.depth) --last;
            if (last > first && !tree_.nodes[last - 1].has_value) return;
            error(keyword, "the lines under this have nowhere to go",
                  "end the template with an object, or with an entry that has no value");
        }
        node.broken = true;
        tree_.nodes.push_back(node);
    }

    /// Replaces a call that stands for words rather than for entries.
    bool replace_call(Tokens& words) {
        const auto outer = calls_.size();
        bool fine = true;
        while (fine && is_call(words)) {
            const Token keyword = words[0];
            fine = enter(words);
            if (!fine) break;
            const Template& body = *calls_.back().target;
            fine = body.end == body.begin + 1 && !written_[body.begin].has_value;
            if (fine)
                words = substituted(tree_.name(written_[body.begin]));
            else
                error(keyword, fmt::format("template '{}' cannot stand for words", calls_.back().name),
                      "its body must be one line with no '='");
        }
        calls_.resize(outer);
        return fine;
    }

    bool enter(Tokens words) {
        if (words.size() < 2) return error(words[0], "use-template needs a name", "write use-template NAME ARGUMENTS");
        const Token name = words[1];
        if (calls_.empty()) outermost_ = tree_.span(name);
        const auto found = templates_.find(tree_.text(name));
        if (found == templates_.end()) return unknown(name);
        if (std::ranges::find(calls_, &found->second, &Call::target) != calls_.end()) {
            std::string loop;
            for (const auto& call : calls_) loop += fmt::format("{} -> ", call.name);
            return error(name, fmt::format("template '{0}' uses itself: {1}{0}", found->first, loop), "break the loop");
        }
        if (calls_.size() == limits::chain)
            return error(name, fmt::format("templates use each other more than {} deep", limits::chain),
                         "write some of them out");

        auto starts = argument_starts(words);
        const auto& parameters = found->second.parameters;
        if (starts.size() - 1 != parameters.size())
            return error(name,
                         fmt::format("template '{}' takes {} arguments, not {}", found->first, parameters.size(),
                                     starts.size() - 1),
                         fmt::format("write use-template {} {}", found->first, fmt::join(parameters, " ")));
        if (!spend(words.size(), 0)) return false;
        calls_.push_back({found->first, &found->second, std::move(words), std::move(starts)});
        return true;
    }

    /// A whole `_i ( ... )` is one argument.
    [[nodiscard]] std::vector<std::uint32_t> argument_starts(const Tokens& words) const {
        std::vector<std::uint32_t> starts;
        starts.reserve(words.size());
        for (std::uint32_t i = 2; i < words.size(); ++i) {
            starts.push_back(i);
            if (!tree_.is(words[i], "_i") || i + 1 == words.size() || !tree_.is(words[i + 1], "(")) continue;
            int open = 0;
            do {
                ++i;
                open += static_cast<int>(tree_.is(words[i], "(")) - static_cast<int>(tree_.is(words[i], ")"));
            } while (open > 0 && i + 1 < words.size());
        }
        starts.push_back(static_cast<std::uint32_t>(words.size()));
        return starts;
    }

    [[nodiscard]] std::optional<std::size_t> parameter_of(Token word) const {
        if (calls_.empty()) return std::nullopt;
        const auto& positions = calls_.back().target->positions;
        const auto found = positions.find(tree_.text(word));
        return found == positions.end() ? std::nullopt : std::optional{found->second};
    }

    [[nodiscard]] Tokens substituted(std::span<const Token> words) const {
        Tokens result;
        result.reserve(words.size());
        for (const Token word : words) {
            if (result.size() > limits::added_words) break;
            if (const auto index = parameter_of(word)) {
                const Call& call = calls_.back();
                result.insert(result.end(), call.words.begin() + call.argument_starts[*index],
                              call.words.begin() + call.argument_starts[*index + 1]);
            } else {
                result.push_back(word);
            }
        }
        return result;
    }

    [[nodiscard]] bool is_call(std::span<const Token> words) const {
        return !words.empty() && tree_.is(words[0], "use-template");
    }

    [[nodiscard]] bool needs_work(const Node& node) const {
        const auto words = tree_.words(node);
        return is_call(words) || is_call(tree_.value(node)) ||
               std::ranges::any_of(words, [&](Token word) { return parameter_of(word).has_value(); });
    }

    bool spend(std::size_t words, std::size_t depth) {
        return calls_.empty() || budget_.spend(words, depth, outermost_);
    }

    bool unknown(Token name) {
        std::vector<std::string_view> names;
        if (worth_searching(templates_.size(), tree_.report->error_count()))
            for (const auto& known : templates_) names.push_back(known.first);
        return error(name, fmt::format("there is no template '{}'", tree_.text(name)),
                     suggest(tree_.text(name), names));
    }

    bool error(Token place, std::string message, std::string help) {
        tree_.report->error("template", tree_.span(place), std::move(message), std::move(help));
        // A mistake in a template that multiplies would be met millions of times.
        constexpr std::size_t cost = limits::added_words / 100'000;
        spend(cost, 0);
        return false;
    }

    Tree& tree_;
    std::vector<Node> written_;
    Budget budget_;
    std::map<std::string_view, Template> templates_;
    std::vector<Call> calls_;
    Span outermost_;
};

}  // namespace

bool expand_templates(Tree& tree) { return Expander{tree}.run(); }

}  // namespace limn::tml
