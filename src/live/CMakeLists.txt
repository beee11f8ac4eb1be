find_package(SDL2 REQUIRED GLOBAL)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

limn_room(live PUBLIC limn_tools SDL2::SDL2 PkgConfig::openal PRIVATE PkgConfig::stb PkgConfig::imgui)

set(sdl libSDL2-2.0.so.0)
set(openal libopenal.so.1)
set_source_files_properties(libraries.cpp PROPERTIES
    COMPILE_DEFINITIONS "LIMN_SDL_LIBRARY=\"${sdl}\";LIMN_OPENAL_LIBRARY=\"${openal}\"")
set(LIMN_LOADED_LATE ${sdl} ${openal} PARENT_SCOPE)
