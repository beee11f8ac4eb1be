limn_room(scene PUBLIC limn_tml limn_glsl limn_color limn_world glm::glm PRIVATE PkgConfig::models)
