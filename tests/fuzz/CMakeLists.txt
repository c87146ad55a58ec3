# The targets, for the tests beside them and for libFuzzer.
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets OBJECT ${target_sources})
nova_configure_target(fuzz_targets)
target_compile_options(fuzz_targets PRIVATE -O0)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC nova_cli)

add_subdirectory(libfuzzer)
