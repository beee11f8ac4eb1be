#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "support/support.hpp"

namespace limn::test {

constexpr Rgba black{0, 0, 0};
constexpr Rgba white{255, 255, 255};
constexpr Rgba red{255, 0, 0};
constexpr Rgba green{0, 255, 0};
constexpr Rgba blue{0, 0, 255};

inline Image red_above_blue() {
    Image image{{16, 16}, blue};
    std::fill_n(image.pixels.begin(), 128, red);
    return image;
}

/// TML from a shorthand in which `{` goes a level deeper, `}` comes back and `;` ends a line, outside quotes.
inline std::string tml(std::string_view shorthand) {
    std::string text;
    std::string line;
    std::size_t depth = 0;
    bool quoted = false;
    for (const char c : std::string{shorthand} + ';') {
        quoted ^= c == '"';
        if (quoted || std::string_view{"{};"}.find(c) == std::string_view::npos) {
            if (c != ' ' || !line.empty()) line += c;
            continue;
        }
        if (!line.empty()) text += std::string(depth, '\t') + line + '\n';
        line.clear();
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    }
    return text;
}

/// One scene, S, drawn over black in one pass. The mesh SQUARE runs from -1 to 1, with texture coordinates.
inline std::string scene_of(const std::string& resources, const std::string& entities, const std::string& pass = "") {
    return tml("resources {" + resources +
               "; mesh { id = SQUARE; vertex-layout { x y s0 t0 } rects { -1 -1 0 0; 1 1 1 1 } } }"
               "scenes { scene { id = S;" +
               entities + "} } rendering { render-pass { framebuffer-id = default; scene-id = S;" + pass + "} }");
}

inline const std::string square = "mesh-component { mesh-id = SQUARE }";

/// The square, filled by the fragment shader in a file.
inline std::string shaded_square(const std::string& file, const std::string& uniforms = "") {
    return scene_of("shader { id = F; fragment = " + file + ";" + uniforms + "}",
                    "entity { shader-component { shader-id = F }" + square + "}");
}

inline std::string fill_with(const std::string& color, const std::string& declarations = "") {
    return declarations + "void main() { gl_FragColor = vec4(" + color + "); }\n";
}

}  // namespace limn::test
