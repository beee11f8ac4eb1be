#include "player/supersample.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/vec4.hpp>

#include "glsl/editor.hpp"

namespace limn::player {
namespace {

/// Such a shader needs one texel for each pixel.
bool counts_texels(const glsl::Unit& unit) {
    const glsl::Tokens tokens{unit.text};
    return tokens.mentions("texelFetch") || tokens.mentions("texelFetchOffset") || tokens.mentions("textureSize");
}

// The uniform is an int, and has another name in each stage, because that needs no precision in GLSL ES.
std::string in_pixels(const glsl::Unit& unit, std::string_view uniform) {
    const glsl::Tokens tokens{unit.text};
    glsl::Editor editor{tokens};
    editor.declare(fmt::format("uniform int {};", uniform));
    for (const auto* slope : {"dFdx", "dFdy", "fwidth"})
        if (tokens.mentions(slope)) editor.declare(fmt::format("#define {0}(v) ({0}(v) * float({1}))", slope, uniform));
    for (std::size_t i = 0; i < tokens.size(); ++i)
        if (tokens.text(i) == "gl_FragCoord" && tokens.text(i - 1) != "vec4")
            editor.replace(tokens.text(i), fmt::format("vec4(gl_FragCoord.xy / float({}), gl_FragCoord.zw)", uniform));
    if (unit.stage == glsl::Stage::vertex && tokens.mentions("gl_PointSize") && tokens.mentions("main")) {
        editor.rename("main", "limn_in_pixels");
        editor.append(fmt::format("void main() {{ limn_in_pixels(); gl_PointSize *= float({}); }}", uniform));
    }
    return editor.finish().text;
}

Rgba average_block(const Image& samples, int left, int top, int density) {
    glm::ivec4 sum{0};
    for (int y = top; y < top + density; ++y) {
        for (int x = left; x < left + density; ++x) {
            const Rgba sample = samples.at(x, y);
            sum += glm::ivec4{sample.r, sample.g, sample.b, 1} * int{sample.a};
        }
    }
    const auto ratio = [](int a, int b) { return static_cast<std::uint8_t>((a + b / 2) / b); };
    const auto alpha = ratio(sum.a, density * density);
    if (alpha == 0) return {0, 0, 0, 0};
    return {ratio(sum.r, sum.a), ratio(sum.g, sum.a), ratio(sum.b, sum.a), alpha};
}

}  // namespace

void supersample(scene::Project& project, int density, bool has_feedback) {
    bool holds_data = has_feedback;
    for (scene::ShaderDesc& shader : project.shaders) {
        for (const auto& [stage, name] :
             {std::pair{glsl::Stage::vertex, "limn_point_density"}, std::pair{glsl::Stage::fragment, "limn_density"}}) {
            shader.uniforms.push_back({name, scene::UniformType::integer, scene::Feed::density});
            for (glsl::Unit& unit : shader.units)
                if (unit.stage == stage) unit.text = in_pixels(unit, name);
        }
        holds_data |= std::ranges::any_of(shader.units, counts_texels);
    }
    for (const scene::PassDesc& pass : project.passes) holds_data |= pass.work == scene::PassWork::dispatch;
    project.density = density;
    for (scene::FramebufferDesc& framebuffer : project.framebuffers)
        if (!holds_data && framebuffer.follows_window() && !framebuffer.storage.image) framebuffer.density = density;
}

Image average_samples(Image samples, int density) {
    if (density == 1) return samples;
    Image picture{{samples.size.width / density, samples.size.height / density}};
    for (int y = 0; y < picture.size.height; ++y)
        for (int x = 0; x < picture.size.width; ++x)
            picture.at(x, y) = average_block(samples, x * density, y * density, density);
    return picture;
}

}  // namespace limn::player
