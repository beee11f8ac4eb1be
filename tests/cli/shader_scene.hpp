#pragma once

#include <string>

#include "support/support.hpp"

namespace limn::test {

/// Writes a scene whose one shader fills the picture, and returns its folder. `body` sets `color`, and may read
/// `at`, `size`, `mouse`, `time` and `level`.
inline std::string shader_scene(const Folder& folder, const std::string& name, const std::string& body) {
    folder.write(name + "/a.vert", "#version 330\nin vec2 p;\nvoid main() { gl_Position = vec4(p, 0, 1); }\n");
    folder.write(name + "/a.frag",
                 "#version 330\nuniform vec2 size, mouse;\nuniform float time, level;\nout vec4 color;\n"
                 "void main() {\nvec2 at = gl_FragCoord.xy;\n" +
                     body + "\n}\n");
    return folder
        .write(name + "/scene.tml", R"(context
	rendering-api = opengl 3.3 core
resources
	mesh
		id = SCREEN
		vertex-layout
			x y
		rects
			-1 -1
			1 1
	shader
		id = A
		vertex = a.vert
		fragment = a.frag
		uniform vec2 size = viewport-size-pixel
		uniform vec2 mouse = mouse-pos-pixel
		uniform float time = time
		uniform float level = 0
scenes
	scene
		id = A
		entity
			shader-component
				shader-id = A
			mesh-component
				mesh-id = SCREEN
rendering
	render-pass
		framebuffer-id = default
		clear-color = 0 0 0 0
		scene-id = A
)")
        .parent_path();
}

}  // namespace limn::test
