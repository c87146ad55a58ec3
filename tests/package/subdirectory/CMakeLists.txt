# The example of examples/cmake, in a project that holds the checkout in place of an installation.
cmake_minimum_required(VERSION 3.21)
project(Host LANGUAGES CXX)

set(build_type "${CMAKE_BUILD_TYPE}")
add_subdirectory(../../.. nova-console EXCLUDE_FROM_ALL)
if(NOT CMAKE_BUILD_TYPE STREQUAL build_type OR TARGET test_main OR NOVA_INSTALL)
  message(FATAL_ERROR "Nova Console has brought its own build type, tests or installation.")
endif()

add_executable(look-ahead ../../../examples/cmake/main.cpp)
target_link_libraries(look-ahead PRIVATE NovaConsole::console)
target_compile_definitions(look-ahead PRIVATE GAMES="${NovaConsole_GAMES_DIR}")
