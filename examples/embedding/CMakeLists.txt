cmake_minimum_required(VERSION 3.25)
project(limn_examples LANGUAGES CXX)
enable_testing()

if(NOT TARGET limn::limn)
    find_package(limn 0.1 REQUIRED)
endif()
# Only host.cpp, which has a GL context of its own, needs these two lines.
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

# example(NAME SCENE libraries...) builds NAME.cpp, and has ctest run it on SCENE.
function(example name scene)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME embedding.${name} COMMAND ${name} ${CMAKE_CURRENT_SOURCE_DIR}/${scene})
endfunction()

example(first triangle.tml limn::limn)
example(logic bounce.tml limn::limn)
example(canvas gauge.tml limn::limn)
example(host triangle.tml limn::limn PkgConfig::epoxy)
example(check triangle.tml limn::formats)

set_tests_properties(embedding.first PROPERTIES PASS_REGULAR_EXPRESSION "the centre is 255 128 0\n")
set_tests_properties(embedding.logic PROPERTIES PASS_REGULAR_EXPRESSION "0.0 s: row 32\n0.5 s: row 16\n1.0 s: row 32\n")
set_tests_properties(embedding.canvas PROPERTIES PASS_REGULAR_EXPRESSION "^P3 160 48 255\n.*\n80 200 120\n")
set_tests_properties(embedding.host PROPERTIES PASS_REGULAR_EXPRESSION "left 0 0 255, right 255 128 0\n")
