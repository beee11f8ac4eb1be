#include "player/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "scene/draws.hpp"
#include "scene/knobs.hpp"

namespace limn::player {
namespace fs = std::filesystem;
namespace {

std::size_t hash_of(std::string_view text) { return std::hash<std::string_view>{}(text); }

template <class Settings>
auto* setting_for(Settings& settings, const tml::Knob& knob) {
    const auto last =
        std::find_if(settings.rbegin(), settings.rend(), [&](const auto& given) { return given.first == knob.name; });
    return knob.settable && last != settings.rend() ? &last->second : nullptr;
}

std::string as_setting(const tml::Knob& knob, std::span<const double> values) {
    return fmt::to_string(fmt::join(tml::spell(knob.kind, values), " "));
}

/// A link stays a link, and the file behind it keeps its permissions.
Result<> replace(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const auto target = fs::canonical(path, error);
    const auto permissions = fs::status(target, error).permissions();
    if (error) return failure(error.message());
    if ((permissions & (fs::perms::owner_write | fs::perms::group_write)) == fs::perms::none)
        return failure("it is read-only");
    return write_file(target, bytes, Durability::on_disk, permissions);
}

}  // namespace

void Tuning::adopt(Reading& reading, const Settings& settings) {
    knobs_.clear();
    files_.clear();
    auto earlier = std::exchange(changes_, {});
    std::set<Key> keys;
    std::set<std::pair<FileId, std::uint32_t>> places;
    for (tml::Knob& knob : reading.places.knobs) {
        const Span place = knob.words.empty() ? Span{} : knob.words[0];
        // A template puts one line in many places.
        if (place.file != FileId::none && !places.emplace(place.file, place.begin).second) continue;
        if (std::ranges::find(reading.texts, place.file) == reading.texts.end()) {
            knob.words.clear();
            knob.by_setting = true;
        } else if (!files_.contains(place.file)) {
            const Source& source = reading.report.source(place.file);
            files_[place.file] = {source.path, hash_of(source.text)};
        }
        if ((knob.by_setting && !knob.settable) || !keys.insert(key_of(knob)).second) continue;

        tml::Knob set = knob;
        if (const auto* given = setting_for(settings, knob);
            given && scene::read_knob_values(set, split_words(*given, " \t,")) &&
            set.values.size() == knob.values.size())
            knob.values = set.values;
        if (const auto change = earlier.find(key_of(knob));
            change != earlier.end() && change->second.from == knob.values)
            changes_.insert(*change);
        knobs_.push_back(std::move(knob));
    }
}

const std::vector<double>& Tuning::values(const tml::Knob& knob) const {
    const auto change = changes_.find(key_of(knob));
    return change == changes_.end() ? knob.values : change->second.to;
}

void Tuning::set(const tml::Knob& knob, std::vector<double> values) {
    if (tml::spell(knob.kind, values) == tml::spell(knob.kind, knob.values))
        changes_.erase(key_of(knob));
    else
        changes_[key_of(knob)] = {knob.values, std::move(values)};
}

void Tuning::flip(const scene::SceneDesc& scene, scene::Index entity) {
    Switches& switches = switches_[scene.id];
    switches.entity_count = scene.entities.size();
    if (switches.flipped.erase(entity) == 0) switches.flipped.insert(entity);
}

void Tuning::apply_switches(scene::Project& project) {
    for (auto& scene : project.scenes) {
        const auto found = switches_.find(scene.id);
        if (found == switches_.end()) continue;
        if (found->second.entity_count != scene.entities.size()) found->second.flipped.clear();
        for (const scene::Index entity : found->second.flipped)
            scene.entities[entity].active = !scene.entities[entity].active;
        scene.draws = draws_of(project, scene);
    }
}

Tuning::Settings Tuning::with_changes(Settings settings) const {
    for (const tml::Knob& knob : knobs_) {
        if (!changed(knob)) continue;
        if (auto* given = setting_for(settings, knob))
            *given = as_setting(knob, values(knob));
        else if (knob.by_setting)
            settings.emplace_back(knob.name, as_setting(knob, values(knob)));
    }
    return settings;
}

Result<Drafts> Tuning::edited_files(bool all) const {
    Drafts drafts;
    for (const auto& entry : files_) {
        const File& file = entry.second;
        const auto is_due = [&](const tml::Knob& knob) {
            return changed(knob) && !knob.words.empty() && knob.words[0].file == entry.first &&
                   (all || !knob.by_setting);
        };
        if (std::ranges::none_of(knobs_, is_due)) continue;
        const auto bytes = read_file(file.path);
        if (!bytes) return failure(fmt::format("cannot read '{}': {}", file.path, bytes.error()));
        const auto text = without_byte_order_mark(*bytes);
        const auto mark = bytes->size() - text.size();
        if (hash_of(text) != file.hash)
            return failure(fmt::format("'{}' has changed on disk since it was loaded", file.path));
        std::vector<tml::Edit> edits;
        for (const tml::Knob& knob : knobs_)
            if (is_due(knob)) std::ranges::move(tml::edits_for(knob, values(knob), text), std::back_inserter(edits));
        drafts[file.path] = bytes->substr(0, mark) + tml::edited(text, std::move(edits));
    }
    return drafts;
}

Drafts Tuning::drafts() const { return edited_files(false).value_or(Drafts{}); }

Result<std::vector<std::string>> Tuning::save(Settings& settings) {
    const auto files = edited_files(true);
    if (!files) return failure(files.error());
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : *files) {
        if (const auto written = replace(path, bytes); !written)
            return failure(fmt::format("cannot write '{}': {}", path, written.error()));
        paths.push_back(path);
    }
    for (const tml::Knob& knob : knobs_) {
        if (!changed(knob) || knob.words.empty()) continue;
        if (auto* given = setting_for(settings, knob)) *given = as_setting(knob, values(knob));
        changes_.erase(key_of(knob));
    }
    return paths;
}

}  // namespace limn::player
