find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(limn ${sources})
set_target_properties(limn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(limn PRIVATE ${LIMN_WARNINGS})
target_compile_definitions(limn PRIVATE LIMN_VERSION="${PROJECT_VERSION}")
target_link_libraries(limn PRIVATE limn_live CLI11::CLI11 nlohmann_json::nlohmann_json)

# The linker has checked the calls into these. Each is bound when first made, after live::load_libraries.
find_program(PATCHELF patchelf REQUIRED)
target_link_options(limn PRIVATE LINKER:-z,lazy)
foreach(library IN LISTS LIMN_LOADED_LATE)
    add_custom_command(TARGET limn POST_BUILD COMMAND ${PATCHELF} --remove-needed ${library} $<TARGET_FILE:limn>)
endforeach()
