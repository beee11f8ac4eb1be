#include "gpu/compile.hpp"

#include <array>

namespace limn::gpu {
namespace {

template <class Owner>
Result<Owner> checked(Owner object, GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC get_log) {
    GLint value = 0;
    get(object.name(), status, &value);
    if (value == GL_TRUE) return object;
    get(object.name(), GL_INFO_LOG_LENGTH, &value);
    std::string log(static_cast<std::size_t>(value), '\0');
    GLsizei length = 0;
    get_log(object.name(), value, &length, log.data());
    log.resize(static_cast<std::size_t>(length));
    return failure(std::move(log));
}

}  // namespace

Result<GlShader> compile_shader(GLenum stage, std::string_view source) {
    GlShader shader{glCreateShader(stage)};
    if (!shader) return failure("this driver does not have this shader stage");
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader.name(), 1, &text, &length);
    glCompileShader(shader.name());
    return checked(std::move(shader), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
}

Result<GlProgram> link_program(std::span<const GlShader> shaders) {
    GlProgram program{glCreateProgram()};
    for (const auto& shader : shaders) glAttachShader(program.name(), shader.name());
    // A compatibility context draws only if input 0 has data, and of the adapted built-ins only this always does.
    glBindAttribLocation(program.name(), 0, "limn_Vertex");
    glLinkProgram(program.name());
    return checked(std::move(program), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
}

Result<GlProgram> build_program(std::string_view vertex, std::string_view fragment) {
    auto first = compile_shader(GL_VERTEX_SHADER, vertex);
    if (!first) return failure(first.error());
    auto second = compile_shader(GL_FRAGMENT_SHADER, fragment);
    if (!second) return failure(second.error());
    return link_program(std::array{std::move(*first), std::move(*second)});
}

Result<> OwnProgram::use(std::string_view vertex, std::string_view fragment) {
    if (!program_) {
        auto built = build_program(vertex, fragment);
        if (!built) return failure(built.error());
        program_ = std::move(*built);
    }
    glUseProgram(program_.name());
    return {};
}

}  // namespace limn::gpu
