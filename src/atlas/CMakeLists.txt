limn_room(atlas PUBLIC limn_core)
