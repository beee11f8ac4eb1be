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

# limn_room(NAME [FILES sources...] [PUBLIC libs...] [PRIVATE libs...]) builds the library limn_NAME from FILES, or else
# from all of the current folder that no earlier call there took.
function(limn_room name)
    cmake_parse_arguments(PARSE_ARGV 1 room "" "" "FILES;PUBLIC;PRIVATE")
    if(NOT room_FILES)
        file(GLOB_RECURSE room_FILES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
        list(REMOVE_ITEM room_FILES ${limn_files_taken})
    endif()
    set(limn_files_taken ${limn_files_taken} ${room_FILES} PARENT_SCOPE)
    add_library(limn_${name} STATIC ${room_FILES})
    target_include_directories(limn_${name}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_compile_options(limn_${name} PRIVATE ${LIMN_WARNINGS})
    target_link_libraries(limn_${name} PUBLIC ${room_PUBLIC} PRIVATE ${room_PRIVATE})
    set_property(GLOBAL APPEND PROPERTY LIMN_LIBRARIES limn_${name})
endfunction()

# limn_publish(NAME LIBRARY) offers a library to other projects as limn::NAME, which shows only the public headers.
function(limn_publish name library)
    add_library(limn_public_${name} INTERFACE)
    add_library(limn::${name} ALIAS limn_public_${name})
    set_target_properties(limn_public_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(limn_public_${name} INTERFACE cxx_std_20)
    target_include_directories(limn_public_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(limn_public_${name} INTERFACE glm::glm $<LINK_ONLY:${library}>)
    set_property(GLOBAL APPEND PROPERTY LIMN_LIBRARIES limn_public_${name})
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
