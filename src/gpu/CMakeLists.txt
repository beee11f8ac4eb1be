pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

limn_room(gpu PUBLIC limn_canvas limn_stage PkgConfig::epoxy)
