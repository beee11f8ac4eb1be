#pragma once

#include <functional>
#include <optional>

#include "gpu/sheets.hpp"

namespace limn::gpu {

/// One pass, ready to be drawn.
struct PassJob {
    const stage::Frame& frame;
    const stage::PassFrame& pass;
    const stage::SceneFrame& scene;
    const Plan& plan;
    Target& target;
    std::optional<glm::vec4> clear;
    bool depth_test = false;
    bool premultiplied = false;  ///< The target's alpha is true; in a user's framebuffer, meshes square theirs.
    bool reference = false;      ///< No shortcuts.
    bool software = false;
    std::function<GLuint(scene::Index)> texture_name;
    std::span<const BoundTexture> named_textures;
    bool keeps_alpha = false;  ///< Then even what is not blended is premultiplied.
    bool wireframe = false;    ///< Of meshes.
};

/// Returns the number of draw calls, and leaves the target bound.
[[nodiscard]] Result<int> draw_pass(const PassJob& job, SheetDrawer& drawer);
/// Runs the compute shader of a pass.
void dispatch(const PassJob& job, Material& material);

}  // namespace limn::gpu
