#include "scene/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::scene {

bool Ids::declare(std::string_view id, Word place, Target target) {
    const auto [found, is_new] = targets_.try_emplace(std::string{id}, target);
    if (!is_new)
        place.report().error("repeated-id", place.span(),
                             fmt::format("'{}' is already the id of another {}", id, found->second.kind),
                             "give one of them another id");
    return is_new;
}

Ids::Target Ids::find(Word word, std::initializer_list<std::string_view> kinds) const {
    const auto fits = [&](const Target& target) { return std::ranges::find(kinds, target.kind) != kinds.end(); };
    const auto found = targets_.find(word.text());
    if (found != targets_.end() && fits(found->second)) return found->second;
    if (word.report().full() || (found == targets_.end() && has_gaps_)) return {};

    std::vector<std::string_view> choices;
    const bool searched = worth_searching(targets_.size(), word.report().error_count());
    for (auto known = targets_.begin(); searched && known != targets_.end(); ++known)
        if (fits(known->second)) choices.push_back(known->first);
    std::ranges::sort(choices);
    const auto wanted = fmt::to_string(fmt::join(kinds, " or "));
    const auto help = suggest(word.text(), choices);
    word.report().error("unknown-id", word.span(),
                        found == targets_.end()
                            ? fmt::format("there is no {} '{}'", wanted, word.text())
                            : fmt::format("'{}' is a {}, not a {}", word.text(), found->second.kind, wanted),
                        help.empty() ? fmt::format("add a {} with that id", wanted) : help);
    return {};
}

std::filesystem::path Reading::path(Words words) const {
    // In a quoted Windows path, \t and \n are the start of a name.
    std::string typed;
    for (const char c : tml::joined(words)) typed += c == '\t' ? "/t" : c == '\n' ? "/n" : std::string{c};
    return resolve_path(folder, typed);
}

std::string Reading::declare(const std::optional<Word>& id, Ids::Target target) {
    if (!id) {
        resources.expect_gaps();
        return {};
    }
    resources.declare(id->text(), *id, target);
    return std::string{id->text()};
}

Index Reading::resource(Entry entry, std::initializer_list<std::string_view> kinds) const {
    const auto word = tml::single(entry);
    return !word || word->is("null") ? none : resources.find(*word, kinds).index;
}

Index Reading::flat_texture(Word word, std::initializer_list<std::string_view> kinds) const {
    const Index texture = resources.find(word, kinds).index;
    if (texture == none || project.textures[texture].shape == TextureShape::flat) return texture;
    report.error("wrong-form", word.span(), fmt::format("'{}' is a cube map or a volume", word.text()),
                 fmt::format("give it to a sampler in the render-pass: texture NAME = {}", word.text()));
    return none;
}

std::optional<Vec2> read_pair(Entry entry, std::string_view form) {
    const auto values = numbers(entry.value(), {2}, form);
    return values ? std::optional{Vec2{(*values)[0], (*values)[1]}} : std::nullopt;
}

std::optional<Size> read_size(Entry entry) {
    if (!has_count(entry.value(), {2}, fmt::format("{} = WIDTH HEIGHT", entry.key().text()))) return std::nullopt;
    const auto width = integer(entry.value()[0], 1, limits::image_side);
    const auto height = integer(entry.value()[1], 1, limits::image_side);
    return width && height ? std::optional{Size{*width, *height}} : std::nullopt;
}

std::optional<Words> Reading::setting(std::string_view name) {
    std::optional<Words> words;
    for (auto& given : options.settings) {
        given.choices.emplace_back(name);
        if (given.name != name) continue;
        given.used = true;
        words = document.words_of(given);
    }
    return words;
}

}  // namespace limn::scene
