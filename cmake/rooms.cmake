# Adds each folder below `parent` that has a CMakeLists.txt.
function(limn_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Descriptions are filled by field name, and the fields left out are meant to keep their defaults.
set(LIMN_WARNINGS -Wall -Wextra -Wconversion -Wno-missing-field-initializers)

# limn_room(NAME [PUBLIC libs...] [PRIVATE libs...]) builds the current folder as the library limn_NAME.
function(limn_room name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(limn_${name} STATIC ${sources})
    target_include_directories(limn_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(limn_${name} PRIVATE ${LIMN_WARNINGS})
    target_link_libraries(limn_${name} ${ARGN})
endfunction()

# limn_embed(TARGET SYMBOL FILE) builds FILE into TARGET as `extern const std::string_view limn::embedded::SYMBOL`.
function(limn_embed target symbol file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${symbol}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file} -DOUTPUT=${source} -P ${script})
    target_sources(${target} PRIVATE ${source})
endfunction()
