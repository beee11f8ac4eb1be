limn_room(world PUBLIC limn_canvas PRIVATE limn_tml)
