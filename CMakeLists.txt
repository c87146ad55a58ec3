cmake_minimum_required(VERSION 3.21)
project(NovaConsole VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(NOVA_BUILD_TESTS "Build the doctest suite" ${PROJECT_IS_TOP_LEVEL})
option(NOVA_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/Targets.cmake)
add_subdirectory(core)

if(NOVA_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
