limn_room(glsl PUBLIC limn_core PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
