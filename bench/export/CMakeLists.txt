find_package(PNG QUIET)

if(PNG_FOUND)
    add_executable(bench_export main.cpp)
    target_compile_definitions(bench_export PRIVATE LIMN_BENCH_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}/plasma")
    target_link_libraries(bench_export PRIVATE bench_race PNG::PNG)
endif()
