find_package(SFML 2.5 QUIET COMPONENTS graphics)
find_package(SDL2 QUIET)

if(SFML_FOUND AND SDL2_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(bench_canvas ${sources})
    target_compile_definitions(bench_canvas PRIVATE LIMN_BENCH_LOVE="${CMAKE_CURRENT_SOURCE_DIR}/love")
    target_link_libraries(bench_canvas PRIVATE bench_race sfml-graphics SDL2::SDL2)
endif()
