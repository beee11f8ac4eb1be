find_package(SDL2 REQUIRED GLOBAL)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)

limn_room(live PUBLIC limn_tools SDL2::SDL2 PkgConfig::openal PRIVATE PkgConfig::stb)
