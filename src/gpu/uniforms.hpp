#pragma once

#include <epoxy/gl.h>

#include "stage/frame.hpp"

namespace limn::gpu {

/// Works out uniforms' values during one pass.
class Feeds {
public:
    Feeds(const Input& input, const stage::PassFrame& pass, const stage::SceneFrame& scene)
        : input_{input}, pass_{pass}, scene_{scene} {
        project(pass.projection);
    }

    /// Replaces the projection of the pass.
    void project(const glm::mat4& projection) {
        projection_ = projection;
        view_projection_ = projection * pass_.view;
    }

    /// For a uniform that differs between entities. One that is a vector is the first column.
    [[nodiscard]] glm::mat4 matrix(const scene::UniformDesc& uniform, const scene::Draw& draw) const;
    /// Sets a uniform of the current program.
    void upload(GLint location, const scene::UniformDesc& uniform, const scene::UniformValue& value,
                const scene::Draw& draw) const;

private:
    [[nodiscard]] glm::mat4 plain_matrix(scene::Feed feed, const scene::Draw& draw) const;
    [[nodiscard]] glm::dvec4 vector(const scene::UniformDesc& uniform, const scene::UniformValue& value) const;
    [[nodiscard]] glm::dvec4 texture_size(std::string_view sampler) const;

    const Input& input_;
    const stage::PassFrame& pass_;
    const stage::SceneFrame& scene_;
    glm::mat4 projection_{1};
    glm::mat4 view_projection_{1};
};

}  // namespace limn::gpu
