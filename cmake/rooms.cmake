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

# limn_embed(TARGET SYMBOL PATH) builds a file into TARGET as `extern const std::string_view limn::embedded::SYMBOL`.
# A folder becomes, for each file in it, a line with its name, a line with its size, and its bytes.
function(limn_embed target symbol path)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${symbol}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(files ${path})
    if(IS_DIRECTORY ${path})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${path}/*)
    endif()
    add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${path} -DOUTPUT=${source} -P ${script})
    target_sources(${target} PRIVATE ${source})
endfunction()
