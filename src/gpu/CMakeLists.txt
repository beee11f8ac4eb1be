limn_room(gpu PUBLIC limn_canvas limn_stage PkgConfig::epoxy)
