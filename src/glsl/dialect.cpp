#include "glsl/dialect.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "glsl/declarations.hpp"
#include "glsl/legacy.hpp"
#include "glsl/limits.hpp"
#include "glsl/overloads.hpp"
#include "glsl/shadertoy.hpp"
#include "glsl/zeroing.hpp"

namespace limn::glsl {
namespace {

/// The native GLSL that a dialect becomes. Lists are parted by spaces.
struct Target {
    std::string_view header;
    std::string_view reserved;   ///< Words that it takes and the dialect leaves free.
    std::string_view functions;  ///< Built-ins that it has and a shader may define for itself.
};

constexpr Target webgl1{"#version 120\n#extension GL_ARB_shader_texture_lod : enable",
                        "centroid mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4",
                        "transpose outerProduct noise1 noise2 noise3 noise4"};
constexpr Target webgl2{"#version 330\n#extension GL_ARB_shading_language_packing : enable",
                        "packed row_major precise shared buffer",
                        "noise1 noise2 noise3 noise4 fma texture1D texture2D texture3D textureCube texture2DLod "
                        "textureCubeLod shadow1D shadow2D"};
constexpr Target isf{"#version 420 compatibility",
                     "sample patch precise subroutine filter active common partition smooth flat noperspective",
                     "noise1 noise2 noise3 noise4 fma round trunc inverse transpose determinant sinh cosh tanh"};

/// The uniforms of the host that the shader does not declare itself.
std::string declare_missing(const Tokens& tokens, std::span<const HostUniform> uniforms) {
    std::set<std::string_view> known;
    for (const auto& declared : declarations_of(tokens)) known.insert(declared.name);
    std::string line;
    for (const auto& [type, name] : uniforms)
        if (known.insert(name).second) line += fmt::format("uniform {} {}; ", type, name);
    return line;
}

/// The words of a shader that need another name in `target`.
std::set<std::string_view> taken_names(const Tokens& tokens, const Target& target, const Overloads& overloads) {
    const auto reserved = split_words(target.reserved);
    const auto functions = split_words(target.functions);
    std::set<std::string_view> taken{reserved.begin(), reserved.end()};
    taken.insert(overloads.names.begin(), overloads.names.end());
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (declares_function(tokens, i) && std::ranges::count(functions, tokens.text(i)) > 0)
            taken.insert(tokens.text(i));
    return taken;
}

/// glslang takes every `.length` for the method, even a struct's member.
void rename_length_members(const Tokens& tokens, Editor& editor) {
    std::size_t struct_end = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.text(i) == "struct" && i >= struct_end) struct_end = tokens.find(tokens.find(i, "{") + 1);
        if (tokens.text(i) == "length" && tokens.text(i + 1) != "(" && (i < struct_end || tokens.text(i - 1) == "."))
            editor.insert_before(i, std::string{renamed_prefix});
    }
}

void make_native(const Tokens& tokens, const Target& target, const Overloads& overloads, Editor& editor) {
    const auto taken = taken_names(tokens, target, overloads);
    if (!taken.contains("length")) rename_length_members(tokens, editor);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto word = tokens.text(i);
        const bool qualifies = is_one_of(tokens.text(i + 1), {"in", "out", "varying", "centroid"});
        const bool hidden = tokens.text(i + 1) == "(" && std::ranges::count(overloads.hidden, word) > 0;
        if (word == "precision" && tokens.text(i + 3) == ";") {
            editor.replace(tokens.between(i, i + 4), {});
            i += 3;
        } else if (is_one_of(word, {"lowp", "mediump", "highp"})) {
            editor.replace(word, {});
        } else if (hidden || (taken.contains(word) && !qualifies)) {
            editor.insert_before(i, std::string{renamed_prefix});
        } else if (word == "pow" && tokens.text(i + 1) == "(") {
            editor.insert_after(i + 1, "abs(");
            editor.insert_before(tokens.find(i + 2, ",;"), ")");
        }
    }
}

std::vector<Problem> translate(Unit& unit, const Tokens& tokens, const Target& target, const Wrapper& wrapper) {
    Editor editor{tokens};
    const auto overloads = overloads_in(tokens, names_in(wrapper.uniforms));
    editor.declare(fmt::format("{}\n{}{}{}", target.header, overloads.forwarders,
                               declare_missing(tokens, wrapper.uniforms), wrapper.before));
    make_native(tokens, target, overloads, editor);
    editor.append(wrapper.after);
    update(unit, editor.finish());
    auto zeroed = with_zeroes(unit.text);
    if (!zeroed)
        return {{1, fmt::format("zeroing these variables takes over {} MiB of code", limits::zeroing_bytes >> 20),
                 "nest structs less deeply"}};
    update(unit, std::move(*zeroed));
    return {};
}

std::vector<Define> webgl_defines(bool second, std::span<const Define> given) {
    std::vector<Define> all{{"GL_ES"},
                            {"GL_FRAGMENT_PRECISION_HIGH"},
                            {"HW_PERFORMANCE"},
                            {"__FILE__", "0"},
                            {"__VERSION__", second ? "300" : "100"}};
    if (!second)
        all.insert(all.end(), {{"GL_OES_standard_derivatives"},
                               {"GL_EXT_shader_texture_lod"},
                               {"GL_EXT_frag_depth"},
                               {"gl_FragDepthEXT", "gl_FragDepth"},
                               {"texture2DLodEXT", "texture2DLod"},
                               {"texture2DProjLodEXT", "texture2DProjLod"},
                               {"textureCubeLodEXT", "textureCubeLod"},
                               {"texture2DGradEXT", "texture2DGradARB"},
                               {"texture2DProjGradEXT", "texture2DProjGradARB"},
                               {"textureCubeGradEXT", "textureCubeGradARB"}});
    all.insert(all.end(), given.begin(), given.end());
    return all;
}

bool has_entry(const Tokens& tokens) { return tokens.mentions("mainImage") || tokens.mentions("mainCubemap"); }

/// Short shaders write mainImage as a macro, for the host's own call to expand.
Preprocessed preprocess_toy(Unit& unit, std::span<const Define> defines) {
    auto plain = preprocess(unit.text, defines);
    if (has_entry(Tokens{plain.text})) return plain;
    const Tokens tokens{unit.text};
    Editor editor{tokens};
    editor.append(R"(#ifdef mainImage
void limn_image(out vec4 limn_color, vec2 limn_at) { mainImage(limn_color, limn_at); }
#undef mainImage
void mainImage(out vec4 limn_color, vec2 limn_at) { limn_image(limn_color, limn_at); }
#endif)");
    update(unit, editor.finish());
    return preprocess(unit.text, defines);
}

Wrapper isf_wrapper(Stage stage, std::span<const HostUniform> inputs) {
    Wrapper wrapper{.uniforms = {{"vec2", "RENDERSIZE"},
                                 {"int", "PASSINDEX"},
                                 {"int", "FRAMEINDEX"},
                                 {"float", "TIME"},
                                 {"float", "TIMEDELTA"},
                                 {"vec4", "DATE"}}};
    wrapper.uniforms.insert(wrapper.uniforms.end(), inputs.begin(), inputs.end());
    wrapper.before = stage == Stage::vertex ? R"(in vec4 limn_Vertex; out vec2 isf_FragNormCoord;
void isf_vertShaderInit() { gl_Position = vec4(limn_Vertex.xy, 0, 1); isf_FragNormCoord = limn_Vertex.xy * 0.5 + 0.5; })"
                                            : "in vec2 isf_FragNormCoord;";
    // An input may be named `texture`, so these use the older name of that function.
    wrapper.before += R"(
vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at) { return texture2D(image, at); }
vec4 IMG_PIXEL(sampler2D image, vec2 at) { return texture2D(image, at / IMG_SIZE(image)); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return texture2D(image, isf_FragNormCoord); })";
    if (stage == Stage::fragment)
        wrapper.before += R"(
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at, float bias) { return texture2D(image, at, bias); }
vec4 IMG_PIXEL(sampler2D image, vec2 at, float bias) { return texture2D(image, at / IMG_SIZE(image), bias); })";
    return wrapper;
}

}  // namespace

std::string isf_uniform_name(std::string_view name) {
    return fmt::format("{}{}", std::ranges::count(split_words(isf.reserved), name) > 0 ? renamed_prefix : "", name);
}

std::vector<Problem> translate_webgl(Unit& unit, std::span<const Define> defines) {
    const bool second = version_of(Tokens{unit.text}).has_in_out();
    if (unit.stage == Stage::fragment && has_entry(Tokens{unit.text})) {
        const auto plain = preprocess_toy(unit, webgl_defines(true, defines));
        const Tokens tokens{plain.text};
        if (!tokens.has_procedure("main"))
            return plain.problems.empty() ? translate(unit, tokens, webgl2, shadertoy_wrapper(tokens, defines))
                                          : plain.problems;
    }
    const auto plain = preprocess(unit.text, webgl_defines(second, defines));
    return plain.problems.empty() ? translate(unit, Tokens{plain.text}, second ? webgl2 : webgl1, {}) : plain.problems;
}

std::vector<Problem> translate_isf(Unit& unit, std::span<const Define> defines, std::span<const HostUniform> uniforms) {
    std::vector<Define> all{
        {"__VERSION__", "420"}, {"vv_FragNormCoord", "isf_FragNormCoord"}, {"vv_vertShaderInit", "isf_vertShaderInit"}};
    for (const auto& [type, name] : uniforms) {
        if (type != "sampler2D") continue;
        all.push_back({fmt::format("_{}_imgRect", name), fmt::format("vec4(0, 0, IMG_SIZE({}))", name)});
        all.push_back({fmt::format("_{}_imgSize", name), fmt::format("IMG_SIZE({})", name)});
    }
    all.insert(all.end(), defines.begin(), defines.end());
    const auto plain = preprocess(unit.text, all);
    return plain.problems.empty() ? translate(unit, Tokens{plain.text}, isf, isf_wrapper(unit.stage, uniforms))
                                  : plain.problems;
}

}  // namespace limn::glsl
