limn_room(import PUBLIC limn_scene)
