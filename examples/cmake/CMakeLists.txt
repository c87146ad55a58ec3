# A project that uses an installed Nova Console. Copy this folder anywhere, and:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && build/look-ahead
cmake_minimum_required(VERSION 3.21)
project(LookAhead LANGUAGES CXX)

find_package(NovaConsole 0.1 REQUIRED)

add_executable(look-ahead main.cpp)
target_link_libraries(look-ahead PRIVATE NovaConsole::console)
target_compile_definitions(look-ahead PRIVATE GAMES="${NovaConsole_GAMES_DIR}")
