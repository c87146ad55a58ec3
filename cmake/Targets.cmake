# Gives one of our own targets the project's warnings and floating-point rules.
function(nova_configure_target target)
  # A fused multiply-add rounds differently, and results must match on every platform.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow)
  # A designated initialiser leaves fields out on purpose.
  target_compile_options(${target} PRIVATE -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It takes "text" + std::string for an overlapping copy (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(NOVA_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# WebAssembly is compiled for size, except what runs for every instruction, pixel, sample or
# saved byte.
function(nova_optimise_hot_code)
  set(hot
    "core/lang/vm/(call|dispatch|execute|string_operators)"
    "core/lang/builtins/string_functions"
    "core/console/save/(checksum|packing)"
    "core/video/(bitmap|collisions|compositor|shapes|sprite)"
    "core/audio/(band_limiter|chip|envelope|filter|oscillator|output_stage|synth)"
    "web/display/software/[a-z]+")
  list(JOIN hot "|" hot)
  list(FILTER ARGN INCLUDE REGEX "/(${hot})[.]cpp$")
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endfunction()

# Makes the library nova_<folder> from core/<folder>. Further arguments name the folders it imports.
function(nova_add_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
  add_library(nova_${folder} STATIC ${sources})
  nova_configure_target(nova_${folder})
  target_include_directories(nova_${folder} PUBLIC "${PROJECT_SOURCE_DIR}/core")
  if(EMSCRIPTEN)
    nova_optimise_hot_code(${sources})
  endif()
  list(TRANSFORM ARGN PREPEND nova_)
  target_link_libraries(nova_${folder} PUBLIC ${ARGN})
endfunction()
