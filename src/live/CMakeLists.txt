find_package(SDL2 REQUIRED GLOBAL)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET GLOBAL x11)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

limn_room(live PUBLIC limn_tools SDL2::SDL2 PkgConfig::openal PRIVATE PkgConfig::stb PkgConfig::imgui PkgConfig::x11)

set(late libSDL2-2.0.so.0 libX11.so.6 libopenal.so.1)
list(JOIN late "\",\"" quoted)
set_source_files_properties(libraries.cpp PROPERTIES COMPILE_DEFINITIONS "LIMN_LOADED_LATE=\"${quoted}\"")
set(LIMN_LOADED_LATE ${late} PARENT_SCOPE)
