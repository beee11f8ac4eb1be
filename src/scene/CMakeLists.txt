find_package(glm REQUIRED GLOBAL)
pkg_check_modules(models REQUIRED IMPORTED_TARGET GLOBAL tinygltf tinyobjloader)

limn_room(scene PUBLIC limn_tml limn_glsl limn_color limn_world glm::glm PRIVATE PkgConfig::models)
