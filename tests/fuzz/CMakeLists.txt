# The targets, for the tests beside them and for libFuzzer.
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets OBJECT ${target_sources})
nova_configure_target(fuzz_targets)
target_compile_options(fuzz_targets PRIVATE -O0)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC nova_cli)

# Only scripts/fuzz builds it, with the preset `fuzz`.
add_executable(fuzzer libfuzzer/entry.cpp)
nova_configure_target(fuzzer)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
