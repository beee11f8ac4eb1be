foreach(name entities reload)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE bench_race)
endforeach()

add_executable(bench_triangle triangle.cpp)
target_compile_options(bench_triangle PRIVATE ${LIMN_WARNINGS})
target_link_libraries(bench_triangle PRIVATE PkgConfig::epoxy)
