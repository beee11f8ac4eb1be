find_package(SDL2 REQUIRED GLOBAL)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

limn_room(live PUBLIC limn_tools SDL2::SDL2 PkgConfig::openal PRIVATE PkgConfig::stb PkgConfig::imgui)
