limn_room(core PUBLIC fmt::fmt tl::expected PRIVATE PkgConfig::stb PkgConfig::deflate)
