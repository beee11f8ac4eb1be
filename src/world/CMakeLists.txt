limn_room(world PUBLIC limn_canvas PRIVATE limn_tml)
limn_embed(limn_world world_kit ${CMAKE_CURRENT_SOURCE_DIR}/kit)
