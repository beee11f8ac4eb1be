# Gives limn::limn and limn::formats.
enable_language(C)  # The packages below probe with the C compiler.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/limn-targets.cmake)
