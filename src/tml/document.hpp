#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tml/tree.hpp"

namespace limn::tml {

/// A `--set NAME=VALUE`. Each reader that could take it adds to `choices`, and the one that does marks it used.
struct Setting {
    std::string name;
    std::string value;
    bool used = false;
    std::vector<std::string> choices;
};

/// A view of one word of a document.
class Word {
public:
    Word(const Tree& tree, Token token) : tree_{&tree}, token_{token} {}

    [[nodiscard]] std::string_view text() const { return tree_->text(token_); }
    [[nodiscard]] Span span() const { return tree_->span(token_); }
    [[nodiscard]] bool quoted() const { return token_.quoted; }
    /// Quoted words are always plain text, so they are never this.
    [[nodiscard]] bool is(std::string_view bare) const { return tree_->is(token_, bare); }
    [[nodiscard]] Report& report() const { return *tree_->report; }

private:
    const Tree* tree_;
    Token token_;
};

/// A view of one side of an entry, or of its tail.
class Words {
public:
    Words(const Tree& tree, std::span<const Token> tokens, Token owner)
        : tree_{&tree}, tokens_{tokens}, owner_{owner} {}

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    [[nodiscard]] bool empty() const { return tokens_.empty(); }
    [[nodiscard]] Word operator[](std::size_t index) const { return {*tree_, tokens_[index]}; }
    [[nodiscard]] Words from(std::size_t index) const { return {*tree_, tokens_.subspan(index), owner_}; }
    [[nodiscard]] Words first(std::size_t count) const { return {*tree_, tokens_.first(count), owner_}; }
    /// The entry's first word, for messages.
    [[nodiscard]] Word owner() const { return {*tree_, owner_}; }
    /// All the words when they stand together; else the entry's first word.
    [[nodiscard]] Span span() const;

private:
    const Tree* tree_;
    std::span<const Token> tokens_;
    Token owner_;
};

class Entries;

/// A view of `name`, `name = value`, or a name with entries under it.
class Entry {
public:
    Entry(const Tree& tree, std::uint32_t index) : tree_{&tree}, index_{index} {}

    /// The first word of the name.
    [[nodiscard]] Word key() const { return {*tree_, tree_->tokens[node().first]}; }
    [[nodiscard]] Words name() const { return {*tree_, tree_->name(node()), tree_->tokens[node().first]}; }
    [[nodiscard]] Words value() const { return {*tree_, tree_->value(node()), tree_->tokens[node().first]}; }
    [[nodiscard]] bool has_value() const { return node().has_value; }
    /// Its problem is already reported: skip it, and do not report what is missing for want of it.
    [[nodiscard]] bool broken() const { return node().broken; }
    [[nodiscard]] Entries children() const;
    /// Just this one.
    [[nodiscard]] Entries alone() const;
    [[nodiscard]] Report& report() const { return *tree_->report; }

    /// An entry is its own iterator.
    Entry operator*() const { return *this; }
    Entry& operator++() {
        index_ = node().end;
        return *this;
    }
    bool operator==(const Entry&) const = default;

private:
    [[nodiscard]] const Node& node() const { return tree_->nodes[index_]; }

    const Tree* tree_;
    std::uint32_t index_;
};

/// Entries side by side.
class Entries {
public:
    Entries(const Tree& tree, std::uint32_t begin, std::uint32_t end) : tree_{&tree}, begin_{begin}, end_{end} {}

    [[nodiscard]] Entry begin() const { return {*tree_, begin_}; }
    [[nodiscard]] Entry end() const { return {*tree_, end_}; }
    [[nodiscard]] bool empty() const { return begin_ == end_; }
    /// With all their descendants.
    [[nodiscard]] std::size_t line_count() const { return end_ - begin_; }

private:
    const Tree* tree_;
    std::uint32_t begin_;
    std::uint32_t end_;
};

inline Entries Entry::alone() const { return {*tree_, index_, node().end}; }
inline Entries Entry::children() const { return {*tree_, index_ + 1, node().end}; }

/// A TML file with its templates, variables and expressions worked out. It must not outlive `report`.
class Document {
public:
    /// Null when the shape of the file cannot be told. Other mistakes are reported, and leave broken entries.
    static std::unique_ptr<Document> read(const Source& source, Report& report, std::span<Setting> settings = {});

    [[nodiscard]] Entries entries() const { return {tree_, 0, static_cast<std::uint32_t>(tree_.nodes.size())}; }
    /// `text` with each $(NAME) of a variable replaced, for readers that allow them inside quoted text.
    [[nodiscard]] std::string with_variables(std::string_view text) const;
    /// The value of each variable as it is written. The owner of the words is its name.
    [[nodiscard]] std::vector<Words> variables() const;
    /// A setting's value as words, for a reader that takes it in place of an entry's.
    [[nodiscard]] Words words_of(const Setting& setting);

private:
    Tree tree_;
    std::deque<Tokens> settings_;
};

}  // namespace limn::tml
