#include "scene/reading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/searching.hpp"
#include "core/text.hpp"

namespace limn::scene {
namespace {

std::string with_article(std::string_view kind) {
    return fmt::format("{} {}", kind.find_first_of("aeiou") == 0 ? "an" : "a", kind);
}

/// How a framebuffer comes to have the picture `ID.part`; empty if it cannot.
std::string help_for_picture(std::string_view id, std::string_view part) {
    if (part == "depth") return fmt::format("give the framebuffer '{}' depth = true", id);
    const int target = parse_number<int>(part).value_or(0);
    if (target < 1 || target >= limits::color_targets) return {};
    return fmt::format("give the framebuffer '{}' targets = {}", id, target + 1);
}

}  // namespace

void Ids::declare(std::string_view id, Word place, Target target) {
    const auto [found, is_new] = targets_.try_emplace(std::string{id}, target);
    if (!is_new)
        place.report().error("repeated-id", place.span(),
                             fmt::format("'{}' is already the id of another {}", id, found->second.kind),
                             "give one of them another id");
}

Ids::Target Ids::find(Word word, std::initializer_list<std::string_view> kinds) const {
    const auto fits = [&](const Target& target) { return std::ranges::find(kinds, target.kind) != kinds.end(); };
    const auto found = targets_.find(word.text());
    if (found != targets_.end() && fits(found->second)) return found->second;
    if (word.report().full() || (found == targets_.end() && has_gaps_)) return {};
    if (found == targets_.end() && report_slip(word, "unknown-id")) return {};

    std::vector<std::string_view> choices;
    const bool searched = worth_searching(targets_.size(), word.report().error_count());
    for (auto known = targets_.begin(); searched && known != targets_.end(); ++known)
        if (fits(known->second)) choices.push_back(known->first);
    std::ranges::sort(choices);
    const auto wanted = fmt::to_string(fmt::join(kinds, " or "));
    const auto dot = word.text().rfind('.');
    const auto owner = targets_.find(word.text().substr(0, dot));
    const bool is_part = found == targets_.end() && owner != targets_.end() && owner->second.kind == "framebuffer";
    auto help = is_part ? help_for_picture(owner->first, word.text().substr(dot + 1)) : "";
    if (help.empty()) help = suggest(word.text(), choices);
    word.report().error("unknown-id", word.span(),
                        found == targets_.end() ? fmt::format("there is no {} '{}'", wanted, word.text())
                                                : fmt::format("'{}' is {}, not {}", word.text(),
                                                              with_article(found->second.kind), with_article(wanted)),
                        help.empty() ? fmt::format("add {} with that id", with_article(wanted)) : help);
    return {};
}

std::string recipe_of(Entry object, std::initializer_list<std::string_view> ignored) {
    std::string recipe{object.key().text()};
    for (const Entry line : object.children())
        if (std::ranges::count(ignored, line.key().text()) == 0)
            recipe += fmt::format("\n{} = {}", joined(line.name()), joined(line.value()));
    return recipe;
}

bool Allowance::spend(std::size_t bytes, Span place, Report& report) {
    if (used + bytes <= limit) {
        used += bytes;
        return true;
    }
    report.error("limit", place, fmt::format("the {} pass the limit of {} GiB in all", what, limit >> 30U),
                 "use fewer or smaller ones");
    return false;
}

std::filesystem::path Reading::path(Words words) const {
    // In a quoted Windows path, \t and \n are the start of a name.
    std::string typed;
    for (const char c : tml::joined(words)) typed += c == '\t' ? "/t" : c == '\n' ? "/n" : std::string{c};
    return resolve_path(folder, typed);
}

Shared<Image> Reading::picture(Words file) {
    const auto named = path(file);
    return pictures.get(named, report, [&] { return loader.image(named, file.span()); });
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

bool choose(std::optional<Entry>& chosen, Entry entry) {
    if (!chosen) {
        chosen = entry;
        return true;
    }
    const auto first = chosen->key().text();
    entry.report().error("repeated-key", entry.key().span(), fmt::format("'{}' is already given", first),
                         fmt::format("keep either '{}' or '{}'", first, entry.key().text()));
    return false;
}

std::optional<Vec2> read_pair(Entry entry, std::string_view form) {
    const auto values = numbers(entry.value(), {2}, form);
    return values ? std::optional{Vec2{(*values)[0], (*values)[1]}} : std::nullopt;
}

std::optional<Size> read_size(Entry entry) {
    if (!has_count(entry.value(), {2}, fmt::format("{} = WIDTH HEIGHT", entry.key().text()))) return std::nullopt;
    const auto width = integer(entry.value()[0], 1, limn::limits::image_side);
    const auto height = integer(entry.value()[1], 1, limn::limits::image_side);
    return width && height ? std::optional{Size{*width, *height}} : std::nullopt;
}

}  // namespace limn::scene
