# Builds the embedding examples as a project that fetches limn does.
cmake_minimum_required(VERSION 3.25)
project(fetches_limn LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(limn SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
FetchContent_MakeAvailable(limn)

enable_testing()
add_subdirectory(${limn_SOURCE_DIR}/examples/embedding examples)
