limn_room(atlas PUBLIC limn_core
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::freetype PkgConfig::stb PkgConfig::utf8proc)
limn_embed(limn_atlas builtin_font_text ${CMAKE_CURRENT_SOURCE_DIR}/font/builtin.gorilla)
limn_embed(limn_atlas builtin_font_image ${CMAKE_CURRENT_SOURCE_DIR}/font/builtin.png)
