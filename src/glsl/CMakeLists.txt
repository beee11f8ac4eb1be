limn_room(glsl PUBLIC limn_core PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
# glslang is built without type information, which this check would need.
set_source_files_properties(validate.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
