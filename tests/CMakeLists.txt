include(../cmake/Doctest.cmake)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_options(test_main PRIVATE -O0)
# Assertions become plain calls, which compile faster.
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # doctest includes <ciso646> and uses __COUNTER__, which newer compilers remark on.
  target_compile_options(test_main PUBLIC -Wno-unknown-warning-option -Wno-cpp -Wno-c2y-extensions)
endif()

# Makes the program <folder>_tests from tests/<folder>. Further arguments are libraries to link.
function(nova_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  nova_configure_target(${folder}_tests)
  # The code under test is optimised; optimising the tests as well only slows the build.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_include_directories(${folder}_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
  # Tests name files from the root. A compiled-in path would keep ccache from serving other checkouts.
  add_test(NAME ${folder} COMMAND ${folder}_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()
nova_add_tests(video nova_video)
nova_add_tests(audio nova_audio)
add_subdirectory(games/support)
nova_add_tests(games game_support)
nova_add_tests(soak game_support)
target_compile_options(soak_tests PRIVATE -O1) # its referee runs for millions of frames
nova_add_tests(console nova_cli)
nova_add_tests(docs nova_cli)
nova_add_tests(debug nova_cli)
nova_add_tests(host nova_host nova_cli)
nova_add_tests(search nova_host nova_cli)
nova_add_tests(lab nova_cli)
nova_add_tests(lang nova_cli)
nova_add_tests(library nova_library)
nova_add_tests(cli nova_cli nova_lodepng)
add_dependencies(cli_tests nova)
target_compile_definitions(cli_tests PRIVATE NOVA_EXECUTABLE="$<TARGET_FILE:nova>")
nova_add_tests(save fuzz_targets)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
nova_add_tests(fuzz fuzz_targets)

add_test(NAME imports
  COMMAND bash tests/imports/imports_test.sh WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

add_executable(record determinism/record.cpp)
nova_configure_target(record)
target_link_libraries(record PRIVATE nova_cli)

add_executable(stopwatch runaway/stopwatch.cpp)
nova_configure_target(stopwatch)
target_link_libraries(stopwatch PRIVATE nova_host nova_cli)

# For the linter. tests/package builds this example as a project of its own.
add_executable(example EXCLUDE_FROM_ALL ../examples/cmake/main.cpp)
nova_configure_target(example)
target_link_libraries(example PRIVATE NovaConsole::console)
target_compile_definitions(example PRIVATE GAMES="basic")
