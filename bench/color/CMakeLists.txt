add_executable(bench_color main.cpp)
target_link_libraries(bench_color PRIVATE limn_color PkgConfig::deflate)
target_compile_options(bench_color PRIVATE ${LIMN_WARNINGS})
