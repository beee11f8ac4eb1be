#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace limn::glsl {

enum class Stage : std::uint8_t { vertex, tess_control, tess_evaluation, geometry, fragment, compute };

/// The family of OpenGL that a project's shaders are written for.
enum class Api : std::uint8_t { legacy, core, es };

struct File {
    std::string path;
    std::string text;

    bool operator==(const File&) const = default;
};

struct Origin {
    std::size_t file = 0;
    int line = 1;

    bool operator==(const Origin&) const = default;
};

/// One part of a program. Each is compiled alone.
struct Unit {
    Stage stage = Stage::vertex;
    std::string path;  ///< Empty when limn wrote it.
    std::string text;
    std::vector<File> files{};      ///< What `text` was made from. Empty when it is the file at `path` as it stands.
    std::vector<Origin> origins{};  ///< For each line of `text`, a line of one of `files`.

    bool operator==(const Unit&) const = default;
};

}  // namespace limn::glsl
