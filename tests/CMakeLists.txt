find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(limn_test_support STATIC support/support.cpp)
target_include_directories(limn_test_support PUBLIC .)
target_link_libraries(limn_test_support PUBLIC limn_core GTest::gtest_main rapidcheck)
# Tests are compiled more often than they are run.
target_compile_options(limn_test_support PUBLIC -O0 -Wall -Wextra -Wno-missing-field-initializers)
target_compile_definitions(limn_test_support PRIVATE LIMN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Each folder named after a folder of src/ becomes one program, test_<name>.
# Those of cli run the built program.
add_library(limn_cli INTERFACE)
target_compile_definitions(limn_cli INTERFACE LIMN_PROGRAM="$<TARGET_FILE:limn>")
add_dependencies(limn_cli limn)
include(GoogleTest)
file(GLOB rooms CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(room IN LISTS rooms)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${room}/*.cpp)
    if(TARGET limn_${room} AND sources)
        add_executable(test_${room} ${sources})
        target_link_libraries(test_${room} PRIVATE limn_${room} limn_test_support)
        gtest_discover_tests(test_${room} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
            PROPERTIES TIMEOUT 180 ENVIRONMENT RC_PARAMS=seed=1)
    endif()
endforeach()

add_library(keep_loaded OBJECT support/keep_loaded.cpp)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=address")
    foreach(opens_windows limn test_live)
        target_link_libraries(${opens_windows} PRIVATE keep_loaded)
    endforeach()
endif()

add_subdirectory(fuzz)
