#include "gpu/material.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "glsl/fixed_function.hpp"
#include "glsl/log.hpp"
#include "glsl/output.hpp"
#include "gpu/compile.hpp"

namespace limn::gpu {
namespace {

using scene::Feed;
using scene::UniformDesc;
using scene::UniformType;

GLenum gl_stage(glsl::Stage stage) {
    constexpr GLenum stages[] = {GL_VERTEX_SHADER,   GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER,
                                 GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER,     GL_COMPUTE_SHADER};
    return stages[static_cast<std::size_t>(stage)];
}

struct Active {
    std::string name;
    GLenum type = 0;
    GLint size = 0;
};

std::vector<Active> actives_of(GLuint program, GLenum count_name, PFNGLGETACTIVEUNIFORMPROC describe) {
    GLint count = 0;
    glGetProgramiv(program, count_name, &count);
    std::vector<Active> actives(static_cast<std::size_t>(count));
    std::array<char, 1025> name{};
    for (GLuint i = 0; i < actives.size(); ++i) {
        describe(program, i, name.size(), nullptr, &actives[i].size, &actives[i].type, name.data());
        actives[i].name = name.data();
    }
    return actives;
}

/// The uniform that stands for a built-in of that name, as `glsl::adapt` and fixed function declare them.
std::optional<UniformDesc> built_in_uniform(std::string_view name) {
    UniformDesc uniform{.name = std::string{name}, .type = UniformType::mat4};
    if (!name.starts_with(glsl::adapted_prefix)) return std::nullopt;
    name.remove_prefix(glsl::adapted_prefix.size());
    if (name.starts_with("unit"))
        return UniformDesc{
            .name = uniform.name, .type = UniformType::sampler, .value = {static_cast<double>(name.back() - '0')}};
    if (name == "tint") return UniformDesc{uniform.name, UniformType::vec4, Feed::tint};
    if (name == "NormalMatrix") return UniformDesc{uniform.name, UniformType::mat3, Feed::model_view, true, true};
    constexpr Keyword<Feed> matrices[] = {{"ModelViewProjectionMatrix", Feed::mvp},
                                          {"ModelViewMatrix", Feed::model_view},
                                          {"ProjectionMatrix", Feed::projection}};
    for (const auto& [stem, feed] : matrices) {
        if (!name.starts_with(stem)) continue;
        uniform.feed = feed;
        uniform.inverse = name.find("Inverse") != name.npos;
        uniform.transpose = name.ends_with("Transpose");
        return uniform;
    }
    return std::nullopt;
}

bool takes(GLenum active, UniformType type) {
    constexpr GLenum types[] = {GL_INT,        GL_FLOAT,      GL_FLOAT_VEC2, GL_FLOAT_VEC3,
                                GL_FLOAT_VEC4, GL_SAMPLER_2D, GL_FLOAT_MAT3, GL_FLOAT_MAT4,
                                GL_INT,        GL_INT_VEC2,   GL_INT_VEC3,   GL_INT_VEC4};
    const GLenum given = types[static_cast<std::size_t>(type)];
    return active == given || (active == GL_BOOL && (given == GL_INT || given == GL_FLOAT));
}

}  // namespace

std::shared_ptr<Material> Material::build(const scene::ShaderDesc& shader, glsl::Api api, Form form, Span place,
                                          Report& report) {
    auto material = std::make_shared<Material>();
    material->shader_ = shader;
    material->api_ = api;
    material->tinted_ = form.tinted;
    std::vector<GlShader> compiled;
    std::vector<glsl::Unit> untinted;
    for (const glsl::Unit& unit : with_fixed_function(shader.units, api, form.textured)) {
        auto adapted = adapt(unit, api);
        untinted.push_back({unit.stage, unit.path, adapted.text});
        if (form.tinted) adapted.text = with_tint(std::span{untinted}.last(1))[0].text;
        if (auto object = compile_shader(gl_stage(unit.stage), adapted.text))
            compiled.push_back(std::move(*object));
        else
            report_compile_log(object.error(), unit, adapted, report);
        material->adapted_.push_back({unit.stage, unit.path, adapted.text});
    }
    if (compiled.size() < material->adapted_.size()) return nullptr;
    auto program = link_program(compiled);
    if (!program) {
        glsl::report_link_log(program.error(), place, report);
        return nullptr;
    }
    material->sees_vertex_order_ = glsl::sees_vertex_order(material->adapted_);
    material->opacity_ = opacity_of(untinted);
    material->find_uniforms(program->name());
    material->find_samplers(program->name());
    material->find_inputs(program->name());
    material->single_ = material->bind(std::move(*program));
    return material;
}

bool Material::serves(const scene::ShaderDesc& shader, glsl::Api api) const {
    const auto alike = [](UniformDesc a, const UniformDesc& b) {
        a.value = b.value;
        a.paint = b.paint;
        a.range = b.range;
        a.label = b.label;
        return a == b;
    };
    return api == api_ && shader.units == shader_.units && shader.attributes == shader_.attributes &&
           shader.named_samplers == shader_.named_samplers && shader.patch_size == shader_.patch_size &&
           std::ranges::equal(shader.uniforms, shader_.uniforms, alike);
}

std::optional<int> Material::patch_size() const {
    return has_stage(shader_.units, glsl::Stage::tess_evaluation) ? std::optional{shader_.patch_size} : std::nullopt;
}

void Material::find_uniforms(GLuint program) {
    const auto actives = actives_of(program, GL_ACTIVE_UNIFORMS, glGetActiveUniform);
    uniforms_ = shader_.uniforms;
    for (const Active& active : actives)
        if (auto built_in = built_in_uniform(active.name)) uniforms_.push_back(std::move(*built_in));

    // GL refuses a value of the wrong type by itself, but a batch would not ask it.
    for (const UniformDesc& uniform : uniforms_) {
        const auto active = std::ranges::find(actives, uniform.name, &Active::name);
        settable_.push_back(std::ranges::count(shader_.named_samplers, uniform.name) == 0 &&
                            (!uniform.per_entity() || active == actives.end() || takes(active->type, uniform.type)));
    }
}

void Material::find_samplers(GLuint program) {
    const auto actives = actives_of(program, GL_ACTIVE_UNIFORMS, glGetActiveUniform);
    for (const Active& active : actives)
        if (active.type == GL_SAMPLER_CUBE || active.type == GL_SAMPLER_3D)
            fixed_units_.emplace_back(active.name, first_spare_unit + (active.type == GL_SAMPLER_3D ? 1 : 0));
    for (int unit = first_named_unit; const std::string& name : shader_.named_samplers)
        fixed_units_.emplace_back(name, unit++);

    for (const Active& active : actives) {
        if (active.type != GL_SAMPLER_2D) continue;
        const auto stem = active.name.substr(0, active.name.rfind('['));
        for (GLint element = 0; element < active.size; ++element) {
            Sampler sampler{element == 0 ? active.name : fmt::format("{}[{}]", stem, element)};
            if (std::ranges::count(shader_.named_samplers, sampler.name) > 0) continue;
            const GLint location = glGetUniformLocation(program, sampler.name.c_str());
            glGetUniformiv(program, location, &sampler.initial_unit);
            for (std::size_t i = 0; i < uniforms_.size(); ++i) {
                const bool whole =
                    uniforms_[i].type == UniformType::sampler || uniforms_[i].type == UniformType::integer;
                if (whole && glGetUniformLocation(program, uniforms_[i].name.c_str()) == location) sampler.uniform = i;
            }
            sampler.poolable = glsl::can_pool(adapted_, sampler.name);
            samplers_.push_back(std::move(sampler));
        }
    }
}

void Material::find_inputs(GLuint program) {
    std::vector<LinkedInput> linked;
    for (const Active& active : actives_of(program, GL_ACTIVE_ATTRIBUTES, glGetActiveAttrib))
        if (const GLint location = glGetAttribLocation(program, active.name.c_str()); location >= 0)
            linked.push_back({active.name, location});
    inputs_ = inputs_of(std::move(linked), adapted_, shader_.attributes);
}

Program Material::bind(GlProgram program) const {
    Program bound{std::move(program)};
    glUseProgram(bound.gl.name());
    for (const auto& [name, unit] : fixed_units_)
        glUniform1i(glGetUniformLocation(bound.gl.name(), name.c_str()), unit);
    for (std::size_t i = 0; i < uniforms_.size(); ++i)
        if (const GLint location = glGetUniformLocation(bound.gl.name(), uniforms_[i].name.c_str());
            location >= 0 && settable_[i])
            (uniforms_[i].per_entity() ? bound.per_entity : bound.per_pass).push_back({location, i});
    for (const VertexInput& input : inputs_)
        bound.input_locations.push_back(glGetAttribLocation(bound.gl.name(), input.name.c_str()));
    return bound;
}

glsl::BatchLayout Material::batch_layout(const Capabilities& capabilities) const {
    constexpr int most_vectors = 1024;
    constexpr int left_to_the_shader = 256;
    glsl::BatchLayout layout{.vectors =
                                 std::min(most_vectors, capabilities.vertex_uniform_vectors - left_to_the_shader)};
    for (const auto& binding : single_.per_entity)
        layout.uniforms.push_back(
            {uniforms_[binding.uniform].name, scene::vectors_in(uniforms_[binding.uniform].type)});
    return layout;
}

const Program* Material::batched(const glsl::BatchLayout& layout) {
    for (const auto& [known, program] : batched_)
        if (known == layout) return program ? &*program : nullptr;
    auto& result = batched_.emplace_back(layout, std::nullopt).second;

    const auto units = rewrite_for_batching(adapted_, layout);
    if (!units) return nullptr;
    std::vector<GlShader> compiled;
    for (const glsl::Unit& unit : *units) {
        auto object = compile_shader(gl_stage(unit.stage), unit.text);
        if (!object) return nullptr;
        compiled.push_back(std::move(*object));
    }
    auto linked = link_program(compiled);
    if (!linked) return nullptr;
    Program program = bind(std::move(*linked));
    if (!program.per_entity.empty()) return nullptr;
    program.data_location = glGetUniformLocation(program.gl.name(), "limn_data");

    GLint unit = glsl::texture_units;
    for (std::size_t number = 0; number < layout.samplers.size(); ++number)
        for (int pool = 0; pool < layout.samplers[number].pools; ++pool)
            glUniform1i(glGetUniformLocation(program.gl.name(), fmt::format("limn_pool{}_{}", number, pool).c_str()),
                        unit++);
    return &result.emplace(std::move(program));
}

}  // namespace limn::gpu
