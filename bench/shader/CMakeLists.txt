add_executable(bench_shader main.cpp)
target_compile_definitions(bench_shader PRIVATE LIMN_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bench_shader PRIVATE bench_race)
