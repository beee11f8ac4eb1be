limn_room(color PUBLIC limn_core PRIVATE pugixml::pugixml PkgConfig::deflate)
