find_package(fmt REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)

limn_room(core PUBLIC fmt::fmt tl::expected PRIVATE PkgConfig::stb PkgConfig::deflate)
