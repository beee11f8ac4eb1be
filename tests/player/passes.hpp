#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "player/projects.hpp"

namespace limn::test {

inline std::string passes_of(const std::string& resources, const std::string& passes) {
    return tml("resources {" + resources + "} rendering {" + passes + "}");
}

struct Passes : Playing {
    /// Writes ID.frag, whose `body` sets `color` and may read `uv`, and returns its resource.
    [[nodiscard]] std::string shader(const std::string& id, const std::string& declarations, const std::string& body,
                                     const std::string& keys = "") const {
        folder.write(id + ".frag", fmt::format("#version 430\nin vec2 uv; layout(location = 0) out vec4 color;\n{}\n"
                                               "void main() {{ {} }}\n",
                                               declarations, body));
        return fmt::format("shader {{ id = {0}; fragment = {0}.frag; {1} }}", id, keys);
    }

    /// The shader CHECK: green where `condition` holds, else red.
    [[nodiscard]] std::string check(const std::string& declarations, const std::string& condition,
                                    const std::string& keys = "") const {
        return shader("CHECK", declarations, "color = " + condition + " ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);", keys);
    }

    /// The picture of a pass that shows `binding`, after `earlier` passes.
    [[nodiscard]] std::string showing(const std::string& resources, const std::string& binding,
                                      const std::string& earlier = "") const {
        return passes_of(resources + shader("SHOW", "uniform sampler2D shown;", "color = texture(shown, uv);"),
                         earlier + "render-pass { shader-id = SHOW; texture shown = " + binding + "}");
    }

    static testing::AssertionResult all_green(const Image& image) {
        return same_picture(image, Image{image.size, green});
    }

    [[nodiscard]] Diagnostics problems_of(std::string_view scene) const {
        folder.write("scene.tml", scene);
        return Player{folder.path(), options}.load();
    }
};

}  // namespace limn::test
