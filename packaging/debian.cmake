# Two Debian packages: limn, and liblimn-dev for those who embed it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The limn authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shaders, scenes and tile games from plain text files")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

# dpkg-shlibdeps cannot see what is loaded at run time: a GL driver, and tcc's runtime and headers for C scripts;
# for the program, SDL, Xlib and OpenAL too.
set(loaded "libegl1, libegl-mesa0 | libegl-vendor, libgl1, libopengl0, libgl1-mesa-dri, tcc, libc6-dev")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME limn)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Shows a project in a window while you edit it, or renders it to images and video
with no display.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "${loaded}, libsdl2-2.0-0 (>= 2.26), libx11-6, libopenal1")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ffmpeg)

file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt lines REGEX "^library ")
list(TRANSFORM lines REPLACE "^library " "")
string(REGEX REPLACE "[ ;]" ", " linked "${lines}")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME liblimn-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++ library, its headers and its CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "${linked}, ${loaded}")

include(CPack)
