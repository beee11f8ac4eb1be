#pragma once

#include <string>

#include "support/scenes.hpp"

namespace limn::test {

/// Writes a scene whose one shader fills the picture, and returns its folder. `body` sets `color`, and may read
/// `at`, `size`, `mouse`, `time` and `level`.
inline std::string shader_scene(const Folder& folder, const std::string& name, const std::string& body) {
    folder.write(name + "/a.frag",
                 "#version 330\nuniform vec2 size, mouse;\nuniform float time, level;\nout vec4 color;\n"
                 "void main() {\nvec2 at = gl_FragCoord.xy;\n" +
                     body + "\n}\n");
    const auto scene = shaded_square("a.frag",
                                     "uniform vec2 size = viewport-size-pixel; uniform vec2 mouse = mouse-pos-pixel;"
                                     "uniform float time = time; uniform float level = 0");
    return folder.write(name + "/scene.tml", scene).parent_path();
}

}  // namespace limn::test
