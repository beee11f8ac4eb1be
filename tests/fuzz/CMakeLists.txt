# Without libFuzzer the sources are only compiled, so that they keep up with the code they call.
add_library(fuzz_targets OBJECT main.cpp mutate.cpp scratch.cpp targets.cpp)
target_link_libraries(fuzz_targets PUBLIC limn_import limn_stage)
target_include_directories(fuzz_targets PRIVATE ..)
target_compile_options(fuzz_targets PRIVATE ${LIMN_WARNINGS})
target_compile_definitions(fuzz_targets PRIVATE LIMN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(LIMN_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
    set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
