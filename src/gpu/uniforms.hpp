#pragma once

#include <epoxy/gl.h>

#include "stage/frame.hpp"

namespace limn::gpu {

/// Works out uniforms' values during one pass.
class Feeds {
public:
    Feeds(const stage::Frame& frame, const stage::PassFrame& pass, const stage::SceneFrame& scene)
        : input_{frame.input}, pass_{pass}, scene_{scene}, view_projection_{pass.projection * pass.view} {}

    /// For a uniform whose feed is a matrix.
    [[nodiscard]] glm::mat4 matrix(const scene::UniformDesc& uniform, scene::Index entity) const;
    /// Sets a uniform of the current program.
    void upload(GLint location, const scene::UniformDesc& uniform, const scene::UniformValue& value,
                scene::Index entity) const;

private:
    [[nodiscard]] glm::mat4 plain_matrix(scene::Feed feed, scene::Index entity) const;
    [[nodiscard]] glm::dvec4 vector(scene::Feed feed, const scene::UniformValue& value) const;

    const Input& input_;
    const stage::PassFrame& pass_;
    const stage::SceneFrame& scene_;
    glm::mat4 view_projection_;
};

}  // namespace limn::gpu
