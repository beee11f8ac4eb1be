find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(limn ${sources})
set_target_properties(limn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(limn PRIVATE ${LIMN_WARNINGS})
target_compile_definitions(limn PRIVATE LIMN_VERSION="${PROJECT_VERSION}")
target_link_libraries(limn PRIVATE limn_live CLI11::CLI11 nlohmann_json::nlohmann_json)
