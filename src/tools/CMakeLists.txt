limn_room(tools PUBLIC limn_player)
limn_embed(limn_tools showcase ${PROJECT_SOURCE_DIR}/examples/orbits)
