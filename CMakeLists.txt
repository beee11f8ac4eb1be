cmake_minimum_required(VERSION 3.25)
project(limn VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/dependencies.cmake)
include(cmake/rooms.cmake)

foreach(room core tml glsl atlas color canvas world scene import stage gpu player)
    add_subdirectory(src/${room})
endforeach()
limn_publish(limn limn_player)
limn_publish(formats limn_formats)

# A project that fetches limn gets only the library.
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install_library.cmake)
    foreach(room tools live cli)
        add_subdirectory(src/${room})
    endforeach()
    include(cmake/install_program.cmake)
    include(packaging/debian.cmake)

    option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
        add_subdirectory(examples/embedding)
        add_subdirectory(bench EXCLUDE_FROM_ALL)
    endif()
endif()
