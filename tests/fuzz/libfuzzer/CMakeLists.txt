# It links only with the preset `fuzz`. Other builds declare it for the linter.
add_executable(fuzzer entry.cpp)
nova_configure_target(fuzzer)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

option(NOVA_FUZZ_COVERAGE "Instrument the core for libFuzzer" OFF)
if(NOT NOVA_FUZZ_COVERAGE)
  return()
endif()

# The core reports its coverage to libFuzzer, which makes it several times as slow.
foreach(folder lang video audio console debug lab cli)
  target_compile_options(nova_${folder} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

# Loops over every pixel, sample or byte. The sanitizers still watch them, but tracing their
# comparisons would take most of each run's time.
set(unguided
  audio/band_limiter.cpp audio/chip.cpp audio/envelope.cpp audio/filter.cpp audio/oscillator.cpp
  audio/output_stage.cpp console/save/packing.cpp video/collisions.cpp video/compositor.cpp)
list(TRANSFORM unguided PREPEND "${PROJECT_SOURCE_DIR}/core/")
set_property(SOURCE ${unguided} DIRECTORY "${PROJECT_SOURCE_DIR}/core"
  APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
