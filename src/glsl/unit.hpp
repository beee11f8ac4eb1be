#pragma once

#include <cstdint>
#include <string>

namespace limn::glsl {

enum class Stage : std::uint8_t { vertex, tess_control, tess_evaluation, geometry, fragment, compute };

/// The family of OpenGL that a project's shaders are written for.
enum class Api : std::uint8_t { legacy, core, es };

/// One file of a program. Each is compiled alone.
struct Unit {
    Stage stage = Stage::vertex;
    std::string path;  ///< Empty when limn wrote it.
    std::string text;

    bool operator==(const Unit&) const = default;
};

}  // namespace limn::glsl
