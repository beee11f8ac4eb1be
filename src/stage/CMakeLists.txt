limn_room(stage PUBLIC limn_scene PRIVATE ${TCC_LIBRARY} ${CMAKE_DL_LIBS})
