# The component "library": the libraries made so far, the public headers, and what find_package(limn) reads.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/limn)
get_property(libraries GLOBAL PROPERTY LIMN_LIBRARIES)
install(TARGETS ${libraries} EXPORT limn-targets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/limn COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/limn TYPE INCLUDE COMPONENT library)
install(EXPORT limn-targets NAMESPACE limn:: DESTINATION ${config_folder} COMPONENT library)

write_basic_package_version_file(limn-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/limn-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/limn-config-version.cmake
    DESTINATION ${config_folder} COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/liblimn-dev RENAME copyright COMPONENT library)
