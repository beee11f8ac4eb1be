limn_room(tools PUBLIC limn_player limn_color PRIVATE pugixml::pugixml)
limn_embed(limn_tools showcase ${PROJECT_SOURCE_DIR}/examples/showcase)
limn_embed(limn_tools lantern ${PROJECT_SOURCE_DIR}/examples/lantern)
limn_embed(limn_tools templates ${PROJECT_SOURCE_DIR}/examples/templates)
