#include "gpu/uniforms.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace limn::gpu {

using scene::Feed;
using scene::UniformType;

glm::mat4 Feeds::plain_matrix(Feed feed, const scene::Draw& draw) const {
    const scene::Index entity = draw.entity;
    switch (feed) {
        case Feed::tint: {
            // A negative alpha asks for additive blending.
            const auto [color, additive] = draw.tint == scene::none ? stage::Shade{} : scene_.tints[draw.tint].main;
            return {additive ? color * glm::vec4{1, 1, 1, -1} : color, {}, {}, {}};
        }
        case Feed::mvp:
            return view_projection_ * scene_.model[entity];
        case Feed::model_view:
            return pass_.view * scene_.model[entity];
        case Feed::model:
            return scene_.model[entity];
        case Feed::entity:
            return scene_.own[entity];
        case Feed::view:
            return pass_.view;
        default:
            return projection_;
    }
}

glm::mat4 Feeds::matrix(const scene::UniformDesc& uniform, const scene::Draw& draw) const {
    auto value = plain_matrix(uniform.feed, draw);
    if (uniform.inverse) value = glm::inverse(value);
    if (uniform.transpose) value = glm::transpose(value);
    return value;
}

glm::dvec4 Feeds::texture_size(std::string_view sampler) const {
    const auto& bindings = pass_.desc->textures;
    const auto* found = find_named(bindings, sampler);
    return found ? glm::dvec4{pass_.texture_sizes[static_cast<std::size_t>(found - bindings.data())], 0}
                 : glm::dvec4{0};
}

glm::dvec4 Feeds::vector(const scene::UniformDesc& uniform, const scene::UniformValue& value) const {
    const glm::dvec4 mouse{input_.controls.mouse_x, input_.controls.mouse_y, 0, 0};
    switch (uniform.feed) {
        case Feed::time:
        case Feed::relative_time:
            return {input_.time - value[0], 0, 0, 0};
        case Feed::delta_time:
            return {input_.delta, 0, 0, 0};
        case Feed::mouse_pixel:
            return mouse;
        case Feed::mouse_factor:
            return mouse / glm::dvec4{input_.size.width, input_.size.height, 1, 1};
        case Feed::viewport_size:
            return {pass_.size.width, pass_.size.height, 0, 0};
        case Feed::view_size:
            return {pass_.view_size, 0};
        case Feed::density:
            return {pass_.density, 0, 0, 0};
        case Feed::view_ratio:
            return {pass_.view_size.x / pass_.view_size.y, 1, 0, 0};
        case Feed::resolution:
            return {pass_.size.width, pass_.size.height, 1, 0};
        case Feed::texture_size:
            return texture_size(uniform.sampler);
        case Feed::pass_index:
            return {pass_.index, 0, 0, 0};
        case Feed::cube_face:
            return {pass_.cube_face, 0, 0, 0};
        default:
            return glm::make_vec4(value.data());
    }
}

void Feeds::upload(GLint location, const scene::UniformDesc& uniform, const scene::UniformValue& value,
                   const scene::Draw& draw) const {
    if (uniform.type == UniformType::mat4) {
        const auto m = uniform.feed == Feed::literal || uniform.feed == Feed::pass_matrix
                           ? glm::mat4{glm::make_mat4(value.data())}
                           : matrix(uniform, draw);
        return glUniformMatrix4fv(location, 1, GL_FALSE, glm::value_ptr(m));
    }
    if (uniform.type == UniformType::mat3)
        return glUniformMatrix3fv(location, 1, GL_FALSE, glm::value_ptr(glm::mat3{matrix(uniform, draw)}));

    const auto exact = uniform.feed == Feed::tint ? glm::dvec4{matrix(uniform, draw)[0]} : vector(uniform, value);
    const glm::vec4 v{exact};
    const glm::ivec4 whole{glm::clamp<4, double>(exact, INT32_MIN, INT32_MAX)};
    switch (uniform.type) {
        case UniformType::real:
            return glUniform1f(location, v.x);
        case UniformType::vec2:
            return glUniform2f(location, v.x, v.y);
        case UniformType::vec3:
            return glUniform3f(location, v.x, v.y, v.z);
        case UniformType::vec4:
            return glUniform4f(location, v.x, v.y, v.z, v.w);
        case UniformType::ivec2:
            return glUniform2iv(location, 1, &whole.x);
        case UniformType::ivec3:
            return glUniform3iv(location, 1, &whole.x);
        case UniformType::ivec4:
            return glUniform4iv(location, 1, &whole.x);
        default:
            return glUniform1i(location, whole.x);
    }
}

}  // namespace limn::gpu
