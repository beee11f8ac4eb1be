#include "player/saves.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "world/save_folder.hpp"

namespace limn::player {

Saves::Origin Saves::read_origin(const scene::Project& project, scene::Index world, Report& report) const {
    const world::GameData& data = *project.worlds[world].data;
    Origin origin{per_game_ || project.worlds.size() > 1 ? folder_ / world::save_folder_name(data) : folder_};
    const SavedFile* save = find_named(recorded_, fmt::format("{}/save", world));
    const SavedFile* bindings = find_named(recorded_, fmt::format("{}/inputs", world));
    auto stored = folder_.empty() || report.failed() ? world::Stored{} : world::load_stored(origin.folder, data);
    for (auto& problem : stored.problems) report.add(std::move(problem));
    if (!from_recording_ && !save && !bindings) {
        origin.start = {.save = std::move(stored.save), .bindings = std::move(stored.bindings)};
        return origin;
    }
    origin.start = {.save = save ? save->text : "", .bindings = bindings ? bindings->text : ""};
    if (!stored.save.empty() && stored.save != origin.start.save)
        report.add(
            {.severity = Severity::warning,
             .code = "other-save",
             .file = std::exchange(origin.folder, {}),
             .message =
                 "the replay does not start from the save that is here, so that is kept and this game is not saved",
             .help = "to save it, give an empty --save-dir"});
    return origin;
}

void Saves::start_from(const Replay& replay) {
    recorded_ = replay.saves;
    from_recording_ = replay.recorded;
}

world::Start Saves::start(const scene::Project& project, scene::Index world, Report& report) {
    if (!origins_.contains(world)) origins_.emplace(world, read_origin(project, world, report));
    return origins_.at(world).start;
}

void Saves::renumber(std::span<const scene::Index> kept) {
    const auto earlier = std::exchange(origins_, {});
    for (scene::Index i = 0; i < kept.size(); ++i)
        if (kept[i] != scene::none) origins_.emplace(i, earlier.at(kept[i]));
    start_from({});
}

void Saves::store(Effects& effects) const {
    if (folder_.empty() || !allowed_) return;
    for (const SavedFile& file : effects.saves) {
        std::string_view name = file.name;
        const auto& folder = origins_.at(parse_number<scene::Index>(take_word(name, "/")).value_or(0)).folder;
        if (folder.empty()) continue;
        if (const auto stored = world::store(folder, {std::string{name.substr(1)}, file.text}); !stored)
            effects.diagnostics.push_back({.code = "save", .file = folder, .message = stored.error()});
    }
}

std::vector<SavedFile> Saves::started_from() const {
    std::vector<SavedFile> files;
    for (const auto& [world, origin] : origins_) {
        files.push_back({fmt::format("{}/save", world), origin.start.save});
        files.push_back({fmt::format("{}/inputs", world), origin.start.bindings});
    }
    return files;
}

}  // namespace limn::player
