limn_room(tools PUBLIC limn_player limn_color PRIVATE pugixml::pugixml)
limn_embed(limn_tools showcase ${PROJECT_SOURCE_DIR}/examples/orbits)
