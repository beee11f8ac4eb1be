#include "player/saves.hpp"

#include <fmt/core.h>

#include "core/keyword.hpp"
#include "core/text.hpp"
#include "world/save_folder.hpp"

namespace limn::player {

std::filesystem::path Saves::folder_of(const scene::Project& project, std::size_t world) const {
    return per_game_ || project.worlds.size() > 1 ? folder_ / world::save_folder_name(*project.worlds[world].data)
                                                  : folder_;
}

world::Start Saves::start(const scene::Project& project, scene::Index world, Report& report) {
    const auto save = fmt::format("{}/save", world);
    const auto bindings = fmt::format("{}/inputs", world);
    if (!folder_.empty() && !find_named(started_from_, save) && !find_named(started_from_, bindings) &&
        !report.failed()) {
        auto stored = world::load_stored(folder_of(project, world), *project.worlds[world].data);
        for (auto& problem : stored.problems) report.add(std::move(problem));
        started_from_.push_back({save, std::move(stored.save)});
        started_from_.push_back({bindings, std::move(stored.bindings)});
    }
    const auto text_of = [&](const std::string& name) {
        const SavedFile* file = find_named(started_from_, name);
        return file ? file->text : "";
    };
    return {.save = text_of(save), .bindings = text_of(bindings)};
}

void Saves::store(const scene::Project& project, Effects& effects) const {
    if (folder_.empty() || !allowed_) return;
    for (const SavedFile& file : effects.saves) {
        std::string_view name = file.name;
        const auto folder = folder_of(project, parse_number<std::size_t>(take_word(name, "/")).value_or(0));
        if (const auto stored = world::store(folder, {std::string{name.substr(1)}, file.text}); !stored)
            effects.diagnostics.push_back({.code = "save", .file = folder, .message = stored.error()});
    }
}

}  // namespace limn::player
