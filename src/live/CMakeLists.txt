find_package(SDL2 REQUIRED GLOBAL)

limn_room(live PUBLIC limn_tools PRIVATE SDL2::SDL2)
