add_library(bench_race STATIC race.cpp)
target_include_directories(bench_race PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_compile_options(bench_race PUBLIC ${LIMN_WARNINGS})
target_link_libraries(bench_race PUBLIC limn_tools)
