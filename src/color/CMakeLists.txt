find_package(pugixml REQUIRED GLOBAL)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

limn_room(color PUBLIC limn_core PRIVATE pugixml::pugixml PkgConfig::deflate)
