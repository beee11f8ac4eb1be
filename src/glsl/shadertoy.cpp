#include "glsl/shadertoy.hpp"

#include <fmt/core.h>

namespace limn::glsl {
namespace {

/// Faces count as in OpenGL: +X, -X, +Y, -Y, +Z, -Z.
constexpr std::string_view cube_call = R"(vec2 limn_at = 2.0 * gl_FragCoord.xy / iResolution.xy - 1.0;
vec3 limn_rays[6] = vec3[6](vec3(1, -limn_at.yx), vec3(-1, -limn_at.y, limn_at.x), vec3(limn_at.x, 1, limn_at.y),
    vec3(limn_at.x, -1, -limn_at.y), vec3(limn_at.x, -limn_at.y, 1), vec3(-limn_at, -1));
mainCubemap(limn_color, gl_FragCoord.xy, vec3(0), normalize(limn_rays[iCubeFace]));)";

/// A failed assertion paints its pixel red, green, blue or yellow, by its number.
constexpr std::string_view assertions = R"( int limn_failed = -1;
void st_assert(bool holds, int number) { if (!holds && number < 4 && number > limn_failed) limn_failed = number; }
void st_assert(bool holds) { st_assert(holds, 0); })";
constexpr std::string_view paint_failure = R"(
if (limn_failed >= 0) limn_color.rgb = vec3(limn_failed % 3 == 0, limn_failed % 2 == 1, limn_failed == 2);)";

}  // namespace

Wrapper shadertoy_wrapper(const Tokens& code, std::span<const Define> defines) {
    Wrapper wrapper{.uniforms = {{"vec3", "iResolution"},
                                 {"float", "iTime"},
                                 {"float", "iTimeDelta"},
                                 {"float", "iFrameRate"},
                                 {"int", "iFrame"},
                                 {"vec4", "iMouse"},
                                 {"vec4", "iDate"},
                                 {"vec3[4]", "iChannelResolution"},
                                 {"float[4]", "iChannelTime"},
                                 {"float", "iSampleRate"}},
                    .before = "out vec4 limn_FragColor;"};
    for (int channel = 0; channel < 4; ++channel) {
        const auto* type = find_named(defines, fmt::format("LIMN_CHANNEL{}", channel));
        wrapper.uniforms.push_back({type ? type->value : "sampler2D", fmt::format("iChannel{}", channel)});
    }
    const bool cube = find_named(defines, "LIMN_CUBE") || (code.mentions("mainCubemap") && !code.mentions("mainImage"));
    if (cube) wrapper.uniforms.push_back({"int", "iCubeFace"});
    std::string call{cube ? cube_call : "mainImage(limn_color, gl_FragCoord.xy);"};

    const bool picture = !cube && !find_named(defines, "LIMN_BUFFER");
    if (code.mentions("st_assert") && !code.has_procedure("st_assert")) {
        wrapper.before += assertions;
        if (picture) call += paint_failure;
    }
    wrapper.after = fmt::format("void main() {{ vec4 limn_color = vec4(0, 0, 0, 1);\n{}\nlimn_FragColor = {}; }}", call,
                                picture ? "vec4(limn_color.rgb, 1.0)" : "limn_color");
    return wrapper;
}

}  // namespace limn::glsl
