find_package(SFML 2.5 QUIET COMPONENTS graphics)
find_package(SDL2 QUIET)

if(SFML_FOUND AND SDL2_FOUND)
    add_executable(bench_canvas main.cpp tilemap.cpp workloads.cpp with_limn.cpp with_sdl.cpp with_sfml.cpp)
    target_compile_options(bench_canvas PRIVATE ${LIMN_WARNINGS})
    target_link_libraries(bench_canvas PRIVATE limn_gpu limn_world sfml-graphics SDL2::SDL2)
endif()
