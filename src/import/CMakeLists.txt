limn_room(import PUBLIC limn_scene)
limn_embed(limn_import import_shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
