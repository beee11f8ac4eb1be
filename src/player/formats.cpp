#include "limn/formats.hpp"

#include "glsl/validate.hpp"
#include "player/reading.hpp"
#include "stage/stage.hpp"

namespace limn {

CheckedProject check_project(const std::filesystem::path& path, const PlayerOptions& options) {
    const auto logics = player::logics_for(options);
    const auto reading = player::read(path, options, logics, {}, true);
    const Shared project{std::move(reading->project)};
    for (std::size_t i = 0; i < project->shaders.size(); ++i)
        glsl::validate(project->shaders[i].units, project->api, reading->places.shaders[i].id, reading->report);
    const stage::Stage stage{project, {reading->places.logics, logics, reading->report}};
    return {reading->report.diagnostics(), {reading->files.begin(), reading->files.end()}, project->natural_size};
}

}  // namespace limn
