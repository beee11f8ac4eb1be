#include "glsl/editor.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace limn::glsl {
namespace {

std::size_t offset_in(std::string_view source, std::string_view part) {
    return static_cast<std::size_t>(part.data() - source.data());
}

std::string with_plain_comments(const Tokens& tokens) {
    std::string text{tokens.source()};
    std::ranges::replace_if(
        text, [](char c) { return static_cast<signed char>(c) <= 0; }, ' ');
    for (std::size_t i = 0; i < tokens.size(); ++i)
        tokens[i].text.copy(&text[offset_in(tokens.source(), tokens[i].text)], tokens[i].text.size());
    return text;
}

}  // namespace

void update(Unit& unit, Rewritten rewritten) {
    std::vector<Origin> origins;
    origins.reserve(rewritten.lines.size());
    for (const int line : rewritten.lines) origins.push_back(unit.origins[static_cast<std::size_t>(line - 1)]);
    unit.origins = std::move(origins);
    unit.text = std::move(rewritten.text);
}

void Editor::insert_before(std::size_t token, std::string text) {
    if (token < tokens_.size()) replace(tokens_[token].text.substr(0, 0), std::move(text));
}

void Editor::insert_after(std::size_t token, std::string text) {
    if (token < tokens_.size()) replace(tokens_[token].text.substr(tokens_[token].text.size()), std::move(text));
}

void Editor::replace(std::string_view part, std::string text) {
    const auto begin = offset_in(tokens_.source(), part);
    edits_.push_back({begin, begin + part.size(), std::move(text)});
}

void Editor::rename(std::string_view name, std::string_view replacement) {
    for (std::size_t i = 0; i < tokens_.size(); ++i)
        if (tokens_[i].text == name) replace(tokens_[i].text, std::string{replacement});
}

void Editor::insert_line_after(std::size_t token_count, std::string_view line) {
    if (token_count == 0) return replace(tokens_.source().substr(0, 0), fmt::format("{}\n", line));
    const auto last = tokens_[token_count - 1].text;
    replace(last.substr(last.size()), fmt::format("\n{}\n", line));
}

void Editor::add_directive(std::string_view line) {
    const bool versioned = tokens_.size() > 0 && tokens_.is_directive(0, "version");
    insert_line_after(versioned ? tokens_.directive_end(0) : 0, line);
}

void Editor::declare(std::string_view line) {
    std::size_t count = 0;
    bool waiting = false;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        waiting |= tokens_.is_directive(i, "version") || tokens_.is_directive(i, "extension");
        if (waiting && tokens_[i].starts_directive && tokens_[i].conditions == 0) {
            count = tokens_.directive_end(i);
            waiting = false;
        }
    }
    insert_line_after(count, line);
}

void Editor::append(std::string_view line) {
    replace(tokens_.source().substr(tokens_.source().size()), fmt::format("\n\n{}\n", line));
}

Rewritten Editor::finish() {
    std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return std::pair{edit.begin, edit.end}; });
    const std::string plain = with_plain_comments(tokens_);
    const std::string_view source = plain;
    Rewritten result{.lines = {1}};
    int line = 1;
    const auto add = [&](std::string_view text, bool original) {
        result.text += text;
        for (auto breaks = std::ranges::count(text, '\n'); breaks > 0; --breaks)
            result.lines.push_back(original ? ++line : line);
    };
    std::size_t copied = 0;
    for (const Edit& edit : edits_) {
        if (edit.begin < copied) continue;
        add(source.substr(copied, edit.begin - copied), true);
        add(edit.text, false);
        // The line breaks of what was replaced stay, so that what follows is still on a line of its own.
        const auto removed = source.substr(edit.begin, edit.end - edit.begin);
        add(std::string(static_cast<std::size_t>(std::ranges::count(removed, '\n')), '\n'), true);
        copied = edit.end;
    }
    add(source.substr(copied), true);
    return result;
}

}  // namespace limn::glsl
