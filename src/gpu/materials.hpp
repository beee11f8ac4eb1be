#pragma once

#include <map>
#include <memory>
#include <vector>

#include "gpu/material.hpp"

namespace limn::gpu {

/// The compiled shaders of one project.
class Materials {
public:
    Materials() = default;
    /// Compiles every shader that `earlier` cannot lend, and reports those that fail.
    Materials(Shared<scene::Project> project, const scene::Places& places, const Materials& earlier, Report& report);

    /// Whether draws with this shader, or with none, use the fixed-function fragment stage.
    [[nodiscard]] bool is_fixed(scene::Index shader) const;
    /// Null if it cannot draw.
    [[nodiscard]] Material* find(scene::Index shader, Form form);
    [[nodiscard]] Material& computing(scene::Index shader) const { return *shaders_[shader].at(0); }

private:
    using Forms = std::map<unsigned long, std::shared_ptr<Material>>;  ///< By `Form::key`.

    Shared<scene::Project> project_;
    std::vector<Forms> shaders_;
    Forms fixed_;
};

}  // namespace limn::gpu
